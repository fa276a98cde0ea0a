// Low and high nibbles are converted to floats in a tensor each, and then joined.
#same = affine_map<(n, k) -> (n, k)>
!bytes = tensor<64x256xi8>
!floats = tensor<64x256xf32>
func.func @main(%x: tensor<1x512xf32>, %bytes: !bytes) -> tensor<1x64xf32> {
  %c4 = arith.constant dense<4> : !bytes
  %c15 = arith.constant dense<15> : !bytes
  %low = arith.andi %bytes, %c15 : !bytes
  %high = arith.shrui %bytes, %c4 : !bytes
  %lows = arith.sitofp %low : !bytes to !floats
  %highs = arith.sitofp %high : !bytes to !floats
  %empty = tensor.empty() : tensor<64x512xf32>
  %even = tensor.insert_slice %lows into %empty[0, 0] [64, 256] [1, 2] : !floats into tensor<64x512xf32>
  %w = tensor.insert_slice %highs into %even[0, 1] [64, 256] [1, 2] : !floats into tensor<64x512xf32>
  %zero = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                      affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : tensor<1x512xf32>, tensor<64x512xf32>) outs(%zero : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}
