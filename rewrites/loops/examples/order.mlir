// Each byte holds elements k and k + 4 of its group.
func.func @halves(%x: tensor<3x2x4xf32>, %codes: tensor<2x3x4x2xi4>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(n, g, h, k) -> (g, h, k)>, affine_map<(n, g, h, k) -> (n, g, k, h)>,
                       affine_map<(n, g, h, k) -> (n)>],
      iterator_types = ["parallel", "reduction", "reduction", "reduction"]}
      ins(%x, %codes : tensor<3x2x4xf32>, tensor<2x3x4x2xi4>) outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %q: i4, %sum: f32):
    %w = arith.sitofp %q : i4 to f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// The first element of each pair is in the high half of its byte.
func.func @high_first(%x: tensor<6x2xf32>, %codes: tensor<3x6x2xi4>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(n, k, h) -> (k, h)>, affine_map<(n, k, h) -> (n, k, 1 - h)>,
                       affine_map<(n, k, h) -> (n)>],
      iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes : tensor<6x2xf32>, tensor<3x6x2xi4>) outs(%y : tensor<3xf32>) {
  ^bb0(%a: f32, %q: i4, %sum: f32):
    %w = arith.sitofp %q : i4 to f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
