func.func @layers(%x: tensor<4x4xi32>, %w: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %zeros = arith.constant dense<0> : tensor<4x4xi32>
  %a = linalg.matmul ins(%x, %w : tensor<4x4xi32>, tensor<4x4xi32>)
      outs(%zeros : tensor<4x4xi32>) -> tensor<4x4xi32>
  %b = linalg.matmul ins(%a, %w : tensor<4x4xi32>, tensor<4x4xi32>)
      outs(%zeros : tensor<4x4xi32>) -> tensor<4x4xi32>
  %c = linalg.matmul ins(%b, %x : tensor<4x4xi32>, tensor<4x4xi32>)
      outs(%zeros : tensor<4x4xi32>) -> tensor<4x4xi32>
  %d = linalg.matmul ins(%c, %w : tensor<4x4xi32>, tensor<4x4xi32>)
      outs(%zeros : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %d : tensor<4x4xi32>
}
