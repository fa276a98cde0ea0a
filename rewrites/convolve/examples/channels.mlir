// Two convolutions, and between them an activation, a padding, a pooling and a depthwise convolution.

#each = affine_map<(b, c, y, x) -> (b, c, y, x)>

func.func @layers(%x: tensor<1x1x4x5xf32>) -> tensor<1x4x3x3xf32> {
  %zero = arith.constant 0.0 : f32
  %first = arith.constant dense<[
      [[[2.0]]],
      [[[-3.0]]],
      [[[-2.0]]],
      [[[-2.0]]]]> : tensor<4x1x1x1xf32>
  %depths = arith.constant dense<[
      [[-2.0], [2.0]],
      [[3.0], [1.0]],
      [[-3.0], [-3.0]],
      [[-1.0], [0.0]]]> : tensor<4x2x1xf32>
  %second = arith.constant dense<[
      [[[1.0, 0.0], [-2.0, -2.0]], [[1.0, 2.0], [-3.0, -3.0]], [[0.0, -1.0], [3.0, 0.0]], [[-1.0, 0.0], [1.0, 1.0]]],
      [[[-2.0, 2.0], [2.0, 3.0]], [[2.0, -2.0], [-1.0, 1.0]], [[1.0, 1.0], [3.0, -1.0]], [[3.0, -3.0], [-3.0, 3.0]]],
      [[[3.0, -1.0], [-3.0, -1.0]], [[-3.0, 3.0], [1.0, 1.0]], [[-2.0, 0.0], [-2.0, 2.0]], [[0.0, -3.0], [-2.0, 1.0]]],
      [[[0.0, -1.0], [-2.0, -3.0]], [[1.0, 1.0], [0.0, 3.0]], [[3.0, -2.0], [1.0, 1.0]], [[-2.0, -1.0], [0.0, 2.0]]]]> : tensor<4x4x2x2xf32>
  %wide_room = tensor.empty() : tensor<1x4x4x5xf32>
  %wide_start = linalg.fill ins(%zero : f32) outs(%wide_room : tensor<1x4x4x5xf32>) -> tensor<1x4x4x5xf32>
  %wide = linalg.conv_2d_nchw_fchw ins(%x, %first : tensor<1x1x4x5xf32>, tensor<4x1x1x1xf32>)
      outs(%wide_start : tensor<1x4x4x5xf32>) -> tensor<1x4x4x5xf32>
  %active = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%wide : tensor<1x4x4x5xf32>) outs(%wide_room : tensor<1x4x4x5xf32>) {
  ^bb0(%element: f32, %old: f32):
    %positive = arith.maximumf %element, %zero : f32
    linalg.yield %positive : f32
  } -> tensor<1x4x4x5xf32>
  %padded = tensor.pad %active low[0, 0, 1, 0] high[0, 0, 0, 1] {
  ^bb0(%b: index, %c: index, %row: index, %column: index):
    tensor.yield %zero : f32
  } : tensor<1x4x4x5xf32> to tensor<1x4x5x6xf32>
  %window = tensor.empty() : tensor<1x3xf32>
  %pooled_room = tensor.empty() : tensor<1x4x5x4xf32>
  %pooled_start = linalg.fill ins(%zero : f32) outs(%pooled_room : tensor<1x4x5x4xf32>) -> tensor<1x4x5x4xf32>
  %pooled = linalg.pooling_nchw_max ins(%padded, %window : tensor<1x4x5x6xf32>, tensor<1x3xf32>)
      outs(%pooled_start : tensor<1x4x5x4xf32>) -> tensor<1x4x5x4xf32>
  %mixed_room = tensor.empty() : tensor<1x4x4x4xf32>
  %mixed_start = linalg.fill ins(%zero : f32) outs(%mixed_room : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32>
  %mixed = linalg.depthwise_conv_2d_nchw_chw ins(%pooled, %depths : tensor<1x4x5x4xf32>, tensor<4x2x1xf32>)
      outs(%mixed_start : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32>
  %y_room = tensor.empty() : tensor<1x4x3x3xf32>
  %y_start = linalg.fill ins(%zero : f32) outs(%y_room : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
  %y = linalg.conv_2d_nchw_fchw ins(%mixed, %second : tensor<1x4x4x4xf32>, tensor<4x4x2x2xf32>)
      outs(%y_start : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
  return %y : tensor<1x4x3x3xf32>
}
