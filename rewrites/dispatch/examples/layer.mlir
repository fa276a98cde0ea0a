// A product that is in a dispatch already, between its dequantization and its epilogue.
func.func @layer(%x: tensor<3x8xf32>, %codes: tensor<8x5xi8>, %start: tensor<3x5xf32>)
    -> (tensor<3x5xf32>, tensor<3x5xf32>) {
  %empty = tensor.empty() : tensor<8x5xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<8x5xi8>) outs(%empty : tensor<8x5xf32>)
  %y = whittle.dispatch -> tensor<3x5xf32> {
    %inner = whittle.dispatch -> tensor<3x5xf32> {
      %product = linalg.matmul ins(%x, %wide : tensor<3x8xf32>, tensor<8x5xf32>)
                               outs(%start : tensor<3x5xf32>) -> tensor<3x5xf32>
      whittle.yield %product : tensor<3x5xf32>
    }
    whittle.yield %inner : tensor<3x5xf32>
  }
  %size = linalg.abs ins(%y : tensor<3x5xf32>) outs(%start : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %y, %size : tensor<3x5xf32>, tensor<3x5xf32>
}
