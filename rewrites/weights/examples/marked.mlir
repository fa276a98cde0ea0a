func.func @marked(%x: tensor<3xf32>) -> tensor<3xf32> {
  %w = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %roots = math.sqrt %w {whittle.constant} : tensor<3xf32>
  %y = arith.mulf %x, %roots : tensor<3xf32>
  return %y : tensor<3xf32>
}

func.func @with_importance() -> tensor<2x2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %w = arith.constant {whittle.importance = dense<[1.0, 4.0]> : tensor<2xf32>} dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %negated = arith.negf %w {whittle.constant} : tensor<2x2xf32>
  %total = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %negated) -> tensor<2x2xf32> {
    %next = arith.addf %sum, %sum {whittle.evaluate} : tensor<2x2xf32>
    scf.yield %next : tensor<2x2xf32>
  } {whittle.evaluate}
  return %total : tensor<2x2xf32>
}
