// Two products share one set of widened weights; the first has an epilogue with a shared input.
func.func @layer(%x: tensor<3x8xf32>, %codes: tensor<8x5xi8>, %start: tensor<3x5xf32>)
    -> (tensor<3x5xf32>, tensor<3x5xf32>) {
  %empty = tensor.empty() : tensor<8x5xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<8x5xi8>) outs(%empty : tensor<8x5xf32>)
  %y = linalg.matmul ins(%x, %wide : tensor<3x8xf32>, tensor<8x5xf32>)
                     outs(%start : tensor<3x5xf32>) -> tensor<3x5xf32>
  %out = tensor.empty() : tensor<3x5xf32>
  %size = linalg.abs ins(%y : tensor<3x5xf32>) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  %sum = linalg.add ins(%y, %size : tensor<3x5xf32>, tensor<3x5xf32>)
                    outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  %z = linalg.matmul ins(%x, %wide : tensor<3x8xf32>, tensor<8x5xf32>)
                     outs(%sum : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %sum, %z : tensor<3x5xf32>, tensor<3x5xf32>
}

func.func @nested(%x: tensor<4xi32>) -> tensor<4xi32> {
  %outer = whittle.dispatch -> tensor<4xi32> {
    %inner = whittle.dispatch -> tensor<4xi32> {
      %square = linalg.mul ins(%x, %x : tensor<4xi32>, tensor<4xi32>)
                           outs(%x : tensor<4xi32>) -> tensor<4xi32>
      whittle.yield %square : tensor<4xi32>
    }
    whittle.yield %inner : tensor<4xi32>
  }
  return %outer : tensor<4xi32>
}
