// A 3 by 3 convolution with an odd number of rows. The one before it leaves its channels last.

func.func @layers(%x: tensor<1x1x5x6xf32>) -> tensor<1x4x3x4xf32> {
  %zero = arith.constant 0.0 : f32
  %first = arith.constant dense<[
      [[[-1.0]]],
      [[[2.0]]],
      [[[1.0]]],
      [[[-2.0]]]]> : tensor<4x1x1x1xf32>
  %second = arith.constant dense<[
      [[[-1.0, 2.0, 2.0], [1.0, -3.0, 1.0], [-2.0, 2.0, 3.0]],
       [[0.0, 3.0, 2.0], [-1.0, 3.0, -1.0], [-3.0, 1.0, 2.0]],
       [[1.0, -1.0, 3.0], [0.0, -1.0, -2.0], [-2.0, 1.0, 2.0]],
       [[-1.0, 1.0, 3.0], [-2.0, -2.0, 0.0], [0.0, -1.0, -1.0]]],
      [[[-3.0, 1.0, 3.0], [-2.0, 2.0, -2.0], [-3.0, 2.0, -2.0]],
       [[2.0, -1.0, 0.0], [3.0, 3.0, 0.0], [-2.0, -2.0, 2.0]],
       [[1.0, -2.0, 3.0], [3.0, 3.0, 1.0], [3.0, 1.0, 0.0]],
       [[3.0, 1.0, 2.0], [-1.0, 2.0, 3.0], [-3.0, 0.0, -1.0]]],
      [[[-3.0, -3.0, -2.0], [-2.0, 2.0, -2.0], [1.0, 3.0, 0.0]],
       [[-3.0, -3.0, -1.0], [-1.0, 0.0, -1.0], [2.0, 0.0, 3.0]],
       [[3.0, 1.0, -3.0], [-2.0, 2.0, 0.0], [3.0, 1.0, 2.0]],
       [[-3.0, -1.0, 1.0], [1.0, -1.0, -2.0], [1.0, -3.0, 1.0]]],
      [[[2.0, 1.0, -3.0], [0.0, -1.0, 0.0], [1.0, -2.0, -3.0]],
       [[0.0, 1.0, -3.0], [3.0, 0.0, 3.0], [0.0, 2.0, 2.0]],
       [[0.0, -1.0, 1.0], [-3.0, 1.0, 0.0], [-2.0, -2.0, -3.0]],
       [[2.0, 1.0, -1.0], [3.0, -1.0, -1.0], [3.0, -3.0, -1.0]]]]> : tensor<4x4x3x3xf32>
  %wide_room = tensor.empty() : tensor<1x4x5x6xf32>
  %wide_start = linalg.fill ins(%zero : f32) outs(%wide_room : tensor<1x4x5x6xf32>) -> tensor<1x4x5x6xf32>
  %wide = linalg.conv_2d_nchw_fchw ins(%x, %first : tensor<1x1x5x6xf32>, tensor<4x1x1x1xf32>)
      outs(%wide_start : tensor<1x4x5x6xf32>) -> tensor<1x4x5x6xf32>
  %y_room = tensor.empty() : tensor<1x4x3x4xf32>
  %y_start = linalg.fill ins(%zero : f32) outs(%y_room : tensor<1x4x3x4xf32>) -> tensor<1x4x3x4xf32>
  %y = linalg.conv_2d_nchw_fchw ins(%wide, %second : tensor<1x4x5x6xf32>, tensor<4x4x3x3xf32>)
      outs(%y_start : tensor<1x4x3x4xf32>) -> tensor<1x4x3x4xf32>
  return %y : tensor<1x4x3x4xf32>
}
