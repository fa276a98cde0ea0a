// y + sum_k(a * y). One tensor is both an input and the init of a reduction.
func.func @main(%a: tensor<2x3xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %r = linalg.generic {
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%a, %y : tensor<2x3xf32>, tensor<2xf32>) outs(%y : tensor<2xf32>) {
  ^bb0(%x: f32, %factor: f32, %sum: f32):
    %product = arith.mulf %x, %factor : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %r : tensor<2xf32>
}
