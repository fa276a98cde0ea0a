func.func @layer(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>) -> tensor<1x4x4x3xf32> {
  %0 = spv_graph.constant {values = dense<0.000000e+00> : tensor<1xf32>} : tensor<1xf32>
  %1 = spv_graph.constant {values = dense<[5.000000e-01, -1.000000e+00, 2.000000e+00]> : tensor<3xf32>} : tensor<3xf32>
  %2 = spv_graph.conv2d %arg0, %arg1, %1, %0, %0 {acc_type = 3 : i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return %2 : tensor<1x4x4x3xf32>
}
func.func @extrema(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = spv_graph.maximum %arg0, %arg1 {nan_mode = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = spv_graph.minimum %arg0, %arg1 {nan_mode = 2 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0, %1, %0, %arg0 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}
func.func @moves(%arg0: tensor<2x3xi8>) -> tensor<1x4x6x1xi8> {
  %0 = spv_graph.constant {values = dense<-5> : tensor<1xi8>} : tensor<1xi8>
  %1 = spv_graph.pad %arg0, %0 {padding = array<i64: 0, 1, 2, 0>} : (tensor<2x3xi8>, tensor<1xi8>) -> tensor<3x5xi8>
  %2 = spv_graph.tile %1 {multiples = array<i64: 1, 2>} : (tensor<3x5xi8>) -> tensor<3x10xi8>
  %3 = spv_graph.slice %2 {size = array<i64: 2, 6>, start = array<i64: 1, 3>} : (tensor<3x10xi8>) -> tensor<2x6xi8>
  %4 = spv_graph.reshape %3 {shape = array<i64: 1, 2, 6, 1>} : (tensor<2x6xi8>) -> tensor<1x2x6x1xi8>
  %5 = spv_graph.resize %4 {border = array<i64: 1, 0>, mode = 1 : i32, offset = array<i64: 0, 0>, scale = array<i64: 2, 1, 1, 1>} : (tensor<1x2x6x1xi8>) -> tensor<1x4x6x1xi8>
  return %5 : tensor<1x4x6x1xi8>
}
func.func @product(%arg0: tensor<1x2x3xi8>, %arg1: tensor<1x3x4xi8>) -> tensor<1x2x4xi8> {
  %0 = spv_graph.constant {values = dense<0> : tensor<1xi32>} : tensor<1xi32>
  %1 = spv_graph.constant {values = dense<3> : tensor<1xi8>} : tensor<1xi8>
  %2 = spv_graph.constant {values = dense<1500000000> : tensor<1xi32>} : tensor<1xi32>
  %3 = spv_graph.constant {values = dense<37> : tensor<1xi8>} : tensor<1xi8>
  %4 = spv_graph.matmul %arg0, %arg1, %1, %1 : (tensor<1x2x3xi8>, tensor<1x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  %5 = spv_graph.rescale %4, %2, %3, %0, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = 3 : i32, scale32 = true} : (tensor<1x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x4xi8>
  return %5 : tensor<1x2x4xi8>
}
