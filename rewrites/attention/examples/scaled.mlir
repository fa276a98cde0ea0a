// Queries are scaled, and then parted into groups of heads. Each row of scores is divided by its sum.
#flat = affine_map<(h, q, d) -> (h, q, d)>
#all = affine_map<(h, g, q, t) -> (h, g, q, t)>
#row = affine_map<(h, g, q, t) -> (h, g, q)>
!scores = tensor<2x2x10x12xf32>
!heads = tensor<2x2x10x4xf32>
func.func @main(%queries: tensor<4x10x4xf32>, %keys: tensor<2x12x4xf32>, %values: tensor<2x12x4xf32>) -> !heads {
  %zero = arith.constant 0.0 : f32
  %scale = arith.constant 0.5 : f32
  %flat = tensor.empty() : tensor<4x10x4xf32>
  %scaled = linalg.generic {indexing_maps = [#flat, #flat], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%queries : tensor<4x10x4xf32>) outs(%flat : tensor<4x10x4xf32>) {
  ^bb0(%x: f32, %unread: f32):
    %y = arith.mulf %x, %scale : f32
    linalg.yield %y : f32
  } -> tensor<4x10x4xf32>
  %grouped = tensor.expand_shape %scaled [[0, 1], [2], [3]] output_shape [2, 2, 10, 4] : tensor<4x10x4xf32> into !heads
  %empty = tensor.empty() : !scores
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !scores) -> !scores
  %scores = linalg.contract indexing_maps = [affine_map<(h, g, q, t, d) -> (h, g, q, d)>,
      affine_map<(h, g, q, t, d) -> (h, t, d)>, affine_map<(h, g, q, t, d) -> (h, g, q, t)>]
      ins(%grouped, %keys : !heads, tensor<2x12x4xf32>) outs(%zeros : !scores) -> !scores
  %rows = tensor.empty() : tensor<2x2x10xf32>
  %no_total = linalg.fill ins(%zero : f32) outs(%rows : tensor<2x2x10xf32>) -> tensor<2x2x10xf32>
  %total = linalg.generic {indexing_maps = [#all, #row], iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%scores : !scores) outs(%no_total : tensor<2x2x10xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %next = arith.addf %x, %sum : f32
    linalg.yield %next : f32
  } -> tensor<2x2x10xf32>
  %shares = linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%scores, %total : !scores, tensor<2x2x10xf32>) outs(%empty : !scores) {
  ^bb0(%x: f32, %sum: f32, %unread: f32):
    %share = arith.divf %x, %sum : f32
    linalg.yield %share : f32
  } -> !scores
  %heads = tensor.empty() : !heads
  %no_mixture = linalg.fill ins(%zero : f32) outs(%heads : !heads) -> !heads
  %mixture = linalg.contract indexing_maps = [affine_map<(h, g, q, d, t) -> (h, g, q, t)>,
      affine_map<(h, g, q, d, t) -> (h, t, d)>, affine_map<(h, g, q, d, t) -> (h, g, q, d)>]
      ins(%shares, %values : !scores, tensor<2x12x4xf32>) outs(%no_mixture : !heads) -> !heads
  return %mixture : !heads
}
