func.func @marked(%x: tensor<3xf32>) -> tensor<3xf32> {
  %w = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %roots = math.sqrt %w {whittle.constant} : tensor<3xf32>
  %y = arith.mulf %x, %roots : tensor<3xf32>
  return %y : tensor<3xf32>
}
