// Large enough for slabs and for threads.
func.func @vecmat(%x: tensor<131xf32>, %w: tensor<131x140xf32>, %y: tensor<140xf32>) -> tensor<140xf32> {
  %z = linalg.vecmat ins(%x, %w : tensor<131xf32>, tensor<131x140xf32>) outs(%y : tensor<140xf32>) -> tensor<140xf32>
  return %z : tensor<140xf32>
}
