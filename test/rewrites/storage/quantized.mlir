// RUN: whittle opt %s --rewrites storage/quantized | FileCheck %s

// CHECK-LABEL: @stored(
// CHECK: builtin.unrealized_conversion_cast
func.func @stored(%x: !quant.uniform<i8:f32, 2.0:1>) -> i8 {
  %r = quant.scast %x : !quant.uniform<i8:f32, 2.0:1> to i8
  return %r : i8
}

// CHECK-LABEL: @converted(
// CHECK: quant.dcast
func.func @converted(%x: !quant.uniform<i8:f32, 2.0:1>) -> f32 {
  %r = quant.dcast %x : !quant.uniform<i8:f32, 2.0:1> to f32
  return %r : f32
}
