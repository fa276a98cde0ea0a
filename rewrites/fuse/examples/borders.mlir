// An activation's result is padded above and on the right.

#each = affine_map<(b, y, x, c) -> (b, y, x, c)>

func.func @padded(%x: tensor<2x2x3x4xf32>, %number: f32) -> tensor<2x3x5x4xf32> {
  %empty = tensor.empty() : tensor<2x2x3x4xf32>
  %y = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%x : tensor<2x2x3x4xf32>) outs(%empty : tensor<2x2x3x4xf32>) {
  ^bb0(%element: f32, %old: f32):
    %square = arith.mulf %element, %element : f32
    linalg.yield %square : f32
  } -> tensor<2x2x3x4xf32>
  %room = tensor.empty() : tensor<2x3x5x4xf32>
  %padding = linalg.fill ins(%number : f32) outs(%room : tensor<2x3x5x4xf32>) -> tensor<2x3x5x4xf32>
  %padded = tensor.insert_slice %y into %padding[0, 1, 0, 0] [2, 2, 3, 4] [1, 1, 1, 1]
      : tensor<2x2x3x4xf32> into tensor<2x3x5x4xf32>
  return %padded : tensor<2x3x5x4xf32>
}
