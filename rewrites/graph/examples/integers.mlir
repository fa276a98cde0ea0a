func.func @moves(%x: tensor<2x3xi8>) -> tensor<1x4x6x1xi8> {
  %filler = "tosa.const"() {values = dense<-5> : tensor<1xi8>} : () -> tensor<1xi8>
  %amounts = tosa.const_shape {values = dense<[0, 1, 2, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %counts = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %corner = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %sizes = tosa.const_shape {values = dense<[2, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %image = tosa.const_shape {values = dense<[1, 2, 6, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %scale = tosa.const_shape {values = dense<[2, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %x, %amounts, %filler : (tensor<2x3xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<3x5xi8>
  %1 = tosa.tile %0, %counts : (tensor<3x5xi8>, !tosa.shape<2>) -> tensor<3x10xi8>
  %2 = tosa.slice %1, %corner, %sizes : (tensor<3x10xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x6xi8>
  %3 = tosa.reshape %2, %image : (tensor<2x6xi8>, !tosa.shape<4>) -> tensor<1x2x6x1xi8>
  %4 = tosa.resize %3, %scale, %offset, %border {mode = NEAREST_NEIGHBOR}
      : (tensor<1x2x6x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x1xi8>
  return %4 : tensor<1x4x6x1xi8>
}

func.func @product(%a: tensor<1x2x3xi8>, %b: tensor<1x3x4xi8>) -> tensor<1x2x4xi8> {
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %point = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %scale = "tosa.const"() {values = dense<1500000000> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<37> : tensor<1xi8>} : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %point, %point
      : (tensor<1x2x3xi8>, tensor<1x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  %1 = tosa.rescale %0, %scale, %shift, %zero, %point
      {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false}
      : (tensor<1x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x4xi8>
  return %1 : tensor<1x2x4xi8>
}
