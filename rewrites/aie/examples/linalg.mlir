func.func @product(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %sums = linalg.matmul ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %sums : tensor<2x4xi32>
}

func.func @filter(%image: memref<3x6xi8>, %taps: memref<2x3xi8>, %sums: memref<2x4xi16>) {
  linalg.conv_2d ins(%image, %taps : memref<3x6xi8>, memref<2x3xi8>) outs(%sums : memref<2x4xi16>)
  return
}
