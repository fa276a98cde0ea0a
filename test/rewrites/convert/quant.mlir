// RUN: whittle opt %s --rewrites convert/quant | FileCheck %s

// CHECK-LABEL: @quantize(
// CHECK: arith.divf
// CHECK: arith.fptosi
// CHECK: quant.scast
func.func @quantize(%x: f32) -> !quant.uniform<i8:f32, 2.0:1> {
  %r = quant.qcast %x : f32 to !quant.uniform<i8:f32, 2.0:1>
  return %r : !quant.uniform<i8:f32, 2.0:1>
}

// CHECK-LABEL: @dequantize(
// CHECK: quant.scast
// CHECK: arith.uitofp
// CHECK: linalg.generic
// CHECK: arith.mulf
func.func @dequantize(%x: tensor<2x!quant.uniform<u8:f32:0, {2.0, 3.0}>>) -> tensor<2xf32> {
  %r = quant.dcast %x : tensor<2x!quant.uniform<u8:f32:0, {2.0, 3.0}>> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @unranked(
// CHECK: quant.qcast
func.func @unranked(%x: tensor<*xf32>) -> tensor<*x!quant.uniform<i8:f32, 2.0:1>> {
  %r = quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32, 2.0:1>>
  return %r : tensor<*x!quant.uniform<i8:f32, 2.0:1>>
}
