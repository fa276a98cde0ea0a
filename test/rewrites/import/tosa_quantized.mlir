// TOSA on quantized types, which cross the C ABI as the integers that store them.
// RUN: for script in reference cpu tosa; do \
// RUN:   whittle run %s --script $script --function layer --input '1x1x2xi8=5 -3' --expect '1x1x2xi8=-2 -6' && \
// RUN:   whittle run %s --script $script --function turn --input '3xui8=1 2 200' --expect '3xui8=200 2 1' && \
// RUN:   whittle run %s --script $script --function recentre --input '2xui8=0 200' --expect '2xi8=-128 72' && \
// RUN:   whittle run %s --script $script --function casts --input '2xf32=-3 1.5' --expect '2xf32=0 1.5' || exit 1; done

!in = !quant.uniform<i8:f32, 0.5:1>
!weight = !quant.uniform<i8<-127:127>:f32, 0.25>
!out = !quant.uniform<i8:f32, 0.25:2>
!byte = !quant.uniform<u8:f32, 0.5:128>

// ([5, -3] - 1) * [[1, 2], [3, 6]] / 2 + 2
func.func @layer(%x: tensor<1x1x2x!in>) -> tensor<1x1x2x!out> {
  %w = "tosa.const"() {values = dense<[[[1, 2], [3, 6]]]> : tensor<1x2x2xi8>} : () -> tensor<1x2x2x!weight>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %one = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %two = "tosa.const"() {values = dense<2> : tensor<1xi8>} : () -> tensor<1xi8>
  %none = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %multiplier = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<31> : tensor<1xi8>} : () -> tensor<1xi8>
  %sums = tosa.matmul %x, %w, %one, %zero
      : (tensor<1x1x2x!in>, tensor<1x2x2x!weight>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2xi32>
  %y = tosa.rescale %sums, %multiplier, %shift, %none, %two
      {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false}
      : (tensor<1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x!out>
  return %y : tensor<1x1x2x!out>
}

func.func @turn(%x: tensor<?x!byte>) -> tensor<?x!byte> {
  %y = tosa.reverse %x {axis = 0 : i32} : (tensor<?x!byte>) -> tensor<?x!byte>
  return %y : tensor<?x!byte>
}

func.func @recentre(%x: tensor<2x!byte>) -> tensor<2x!quant.uniform<i8:f32, 0.5>> {
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %middle = "tosa.const"() {values = dense<128> : tensor<1xi8>} : () -> tensor<1xi8>
  %multiplier = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<30> : tensor<1xi8>} : () -> tensor<1xi8>
  %y = tosa.rescale %x, %multiplier, %shift, %middle, %zero
      {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false}
      : (tensor<2x!byte>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return %y : tensor<2x!quant.uniform<i8:f32, 0.5>>
}

func.func @casts(%x: tensor<2xf32>) -> tensor<2xf32> {
  %q = quant.qcast %x : tensor<2xf32> to tensor<2x!in>
  %relu = tosa.clamp %q {min_val = 1 : i8, max_val = 127 : i8} : (tensor<2x!in>) -> tensor<2x!in>
  %y = quant.dcast %relu : tensor<2x!in> to tensor<2xf32>
  return %y : tensor<2xf32>
}
