// Codes are widened as a matrix, and scales are spread over groups and then flattened.
func.func @steps(%codes: tensor<3x8xi8>, %scales: tensor<3x2xf32>) -> tensor<3x8xf32> {
  %flat = tensor.empty() : tensor<3x8xf32>
  %grouped = tensor.empty() : tensor<3x2x4xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<3x8xi8>) outs(%flat : tensor<3x8xf32>)
  %spread = linalg.broadcast ins(%scales : tensor<3x2xf32>) outs(%grouped : tensor<3x2x4xf32>)
                             dimensions = [2]
  %each = tensor.collapse_shape %spread [[0], [1, 2]] : tensor<3x2x4xf32> into tensor<3x8xf32>
  %weights = linalg.mul ins(%wide, %each : tensor<3x8xf32>, tensor<3x8xf32>)
                        outs(%flat : tensor<3x8xf32>) -> tensor<3x8xf32>
  return %weights : tensor<3x8xf32>
}
