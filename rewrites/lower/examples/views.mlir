func.func @split(%x: tensor<?x4xf32>) -> tensor<?x?x4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %x, %c0 : tensor<?x4xf32>
  %one = arith.minui %rows, %c1 : index
  %y = tensor.expand_shape %x [[0, 1], [2]] output_shape [%one, %rows, 4]
      : tensor<?x4xf32> into tensor<?x?x4xf32>
  %z = arith.negf %y : tensor<?x?x4xf32>
  return %z : tensor<?x?x4xf32>
}

func.func @nothing(%x: tensor<2x0x?xf32>) -> tensor<2x?xf32> {
  %y = tensor.collapse_shape %x [[0], [1, 2]] : tensor<2x0x?xf32> into tensor<2x?xf32>
  return %y : tensor<2x?xf32>
}
