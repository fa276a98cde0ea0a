// Eight constant filters of two channels, with a stride down and a dilation across.

func.func @convolution(%x: tensor<1x2x6x5xf32>) -> tensor<1x8x3x3xf32> {
  %zero = arith.constant 0.0 : f32
  %filters = arith.constant dense<[
      [[[-4.0, -3.0], [-1.0, 0.0]], [[1.0, 2.0], [4.0, -4.0]]],
      [[[3.0, 4.0], [-3.0, -2.0]], [[-1.0, 0.0], [2.0, 3.0]]],
      [[[1.0, 2.0], [4.0, -4.0]], [[-3.0, -2.0], [0.0, 1.0]]],
      [[[-1.0, 0.0], [2.0, 3.0]], [[4.0, -4.0], [-2.0, -1.0]]],
      [[[-3.0, -2.0], [0.0, 1.0]], [[2.0, 3.0], [-4.0, -3.0]]],
      [[[4.0, -4.0], [-2.0, -1.0]], [[0.0, 1.0], [3.0, 4.0]]],
      [[[2.0, 3.0], [-4.0, -3.0]], [[-2.0, -1.0], [1.0, 2.0]]],
      [[[0.0, 1.0], [3.0, 4.0]], [[-4.0, -3.0], [-1.0, 0.0]]]]> : tensor<8x2x2x2xf32>
  %empty = tensor.empty() : tensor<1x8x3x3xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<1x8x3x3xf32>) -> tensor<1x8x3x3xf32>
  %y = linalg.conv_2d_nchw_fchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
      ins(%x, %filters : tensor<1x2x6x5xf32>, tensor<8x2x2x2xf32>) outs(%zeros : tensor<1x8x3x3xf32>) -> tensor<1x8x3x3xf32>
  return %y : tensor<1x8x3x3xf32>
}

// Three filters leave a lane of their panel empty.
func.func @ragged(%x: tensor<1x2x3x3xf32>, %start: tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32> {
  %filters = arith.constant dense<[[[[1.0]], [[-2.0]]], [[[3.0]], [[4.0]]], [[[-1.0]], [[2.0]]]]> : tensor<3x2x1x1xf32>
  %y = linalg.conv_2d_nchw_fchw ins(%x, %filters : tensor<1x2x3x3xf32>, tensor<3x2x1x1xf32>)
      outs(%start : tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32>
  return %y : tensor<1x3x3x3xf32>
}
