func.func @two_products(%x: tensor<3x3xf32>, %w: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %zeros = arith.constant dense<0.0> : tensor<3x3xf32>
  %first = linalg.matmul ins(%x, %w : tensor<3x3xf32>, tensor<3x3xf32>) outs(%zeros : tensor<3x3xf32>) -> tensor<3x3xf32>
  %second = linalg.matmul ins(%first, %w : tensor<3x3xf32>, tensor<3x3xf32>) outs(%zeros : tensor<3x3xf32>) -> tensor<3x3xf32>
  return %second : tensor<3x3xf32>
}
