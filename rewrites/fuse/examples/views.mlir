func.func @layer(%cache: tensor<3x?x2xf32>) -> tensor<?x2xf32> {
  %c1 = arith.constant 1 : index
  %length = tensor.dim %cache, %c1 : tensor<3x?x2xf32>
  %part = tensor.extract_slice %cache[1, 0, 0] [1, %length, 2] [1, 1, 1] : tensor<3x?x2xf32> to tensor<1x?x2xf32>
  %flat = tensor.collapse_shape %part [[0, 1], [2]] : tensor<1x?x2xf32> into tensor<?x2xf32>
  return %flat : tensor<?x2xf32>
}

func.func @column(%table: tensor<?x3x2xi32>) -> tensor<?x1xi32> {
  %c0 = arith.constant 0 : index
  %length = tensor.dim %table, %c0 : tensor<?x3x2xi32>
  %part = tensor.extract_slice %table[0, 2, 1] [%length, 1, 1] [1, 1, 1] : tensor<?x3x2xi32> to tensor<?x1x1xi32>
  %flat = tensor.collapse_shape %part [[0], [1, 2]] : tensor<?x1x1xi32> into tensor<?x1xi32>
  return %flat : tensor<?x1xi32>
}
