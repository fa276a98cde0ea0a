// Records of 34 bytes, as a GGUF file's Q8_0 has: an f16 scale, and then 32 codes.
!records = tensor<64x16x34xi8>
func.func @main(%x: tensor<1x16x32xf32>, %records: !records) -> tensor<1x64xf32> {
  %low = tensor.extract_slice %records[0, 0, 0] [64, 16, 1] [1, 1, 1] : !records to tensor<64x16xi8>
  %high = tensor.extract_slice %records[0, 0, 1] [64, 16, 1] [1, 1, 1] : !records to tensor<64x16xi8>
  %codes = tensor.extract_slice %records[0, 0, 2] [64, 16, 32] [1, 1, 1] : !records to tensor<64x16x32xi8>
  %c8 = arith.constant 8 : i16
  %zero = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, g, k) -> (m, g, k)>, affine_map<(m, n, g, k) -> (n, g, k)>,
                     affine_map<(m, n, g, k) -> (n, g)>, affine_map<(m, n, g, k) -> (n, g)>,
                     affine_map<(m, n, g, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction", "reduction"]
  } ins(%x, %codes, %low, %high : tensor<1x16x32xf32>, tensor<64x16x32xi8>, tensor<64x16xi8>, tensor<64x16xi8>)
    outs(%zero : tensor<1x64xf32>) {
  ^bb0(%a: f32, %code: i8, %lo: i8, %hi: i8, %sum: f32):
    %l = arith.extui %lo : i8 to i16
    %h = arith.extui %hi : i8 to i16
    %up = arith.shli %h, %c8 : i16
    %bits = arith.ori %up, %l : i16
    %half = arith.bitcast %bits : i16 to f16
    %scale = arith.extf %half : f16 to f32
    %level = arith.sitofp %code : i8 to f32
    %w = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}
