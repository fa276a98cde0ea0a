func.func @running_sums(%x: tensor<3x4xi32>, %unused: tensor<3xi32>) -> tensor<3x4xi32> {
  %y:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%x : tensor<3x4xi32>)
      outs(%x, %unused : tensor<3x4xi32>, tensor<3xi32>) {
  ^bb0(%so_far: i32, %next: i32):
    %sum = arith.addi %so_far, %next : i32
    tm_tensor.yield %sum : i32
  } -> tensor<3x4xi32>, tensor<3xi32>
  return %y#0 : tensor<3x4xi32>
}

func.func @add_to_rows(%x: tensor<5x3xi32>, %updates: tensor<3x3xi32>) -> tensor<5x3xi32> {
  %rows = arith.constant dense<[[4], [1], [4]]> : tensor<3x1xi64>
  %y = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false)
      ins(%updates, %rows : tensor<3x3xi32>, tensor<3x1xi64>) outs(%x : tensor<5x3xi32>) {
  ^bb0(%new: i32, %old: i32):
    %sum = arith.addi %old, %new : i32
    tm_tensor.yield %sum : i32
  } -> tensor<5x3xi32>
  return %y : tensor<5x3xi32>
}
