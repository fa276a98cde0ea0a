// RUN: whittle opt %s --rewrites convert/scaling | FileCheck %s

// CHECK-LABEL: @widening(
// CHECK-NOT: toward_zero
// CHECK: arith.mulf {{.*}} : f32
func.func @widening(%x: f4E2M1FN, %s: f8E8M0FNU) -> f32 {
  %r = arith.scaling_extf %x, %s : f4E2M1FN, f8E8M0FNU to f32
  return %r : f32
}

// CHECK-LABEL: @other_scale(
// CHECK: toward_zero : f32 to f8E8M0FNU
// CHECK: arith.mulf {{.*}} : bf16
func.func @other_scale(%x: f4E2M1FN, %s: f16) -> bf16 {
  %r = arith.scaling_extf %x, %s : f4E2M1FN, f16 to bf16
  return %r : bf16
}

// CHECK-LABEL: @by_inverse(
// CHECK: arith.subi
// CHECK: arith.mulf
// CHECK: arith.truncf
func.func @by_inverse(%x: f32, %s: f8E8M0FNU) -> f4E2M1FN {
  %r = arith.scaling_truncf %x, %s : f32, f8E8M0FNU to f4E2M1FN
  return %r : f4E2M1FN
}

// CHECK-LABEL: @inverse_out_of_range(
// CHECK: arith.divf {{.*}} : f16
// CHECK: arith.truncf
func.func @inverse_out_of_range(%x: f16, %s: f8E8M0FNU) -> f4E2M1FN {
  %r = arith.scaling_truncf %x, %s : f16, f8E8M0FNU to f4E2M1FN
  return %r : f4E2M1FN
}
