// Bytes that fit 4 bits with a sign, 2 bits without, and neither by a little.

func.func @signed(%x: tensor<4xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %bytes = arith.constant dense<[[-8, 7, 0, 1], [2, -3, 4, 5]]> : tensor<2x4xi8>
  %0 = linalg.matvec ins(%bytes, %x : tensor<2x4xi8>, tensor<4xf32>) outs(%y : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @unsigned(%x: tensor<4xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %bytes = arith.constant dense<[[0, 1, 2, 3], [3, 2, 0, 1]]> : tensor<2x4xi8>
  %0 = linalg.matvec ins(%bytes, %x : tensor<2x4xi8>, tensor<4xf32>) outs(%y : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @wide(%x: tensor<4xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %bytes = arith.constant dense<[[-1, 8, 0, 1], [2, 3, 4, 5]]> : tensor<2x4xi8>
  %0 = linalg.matvec ins(%bytes, %x : tensor<2x4xi8>, tensor<4xf32>) outs(%y : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
