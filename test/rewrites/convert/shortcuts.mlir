// RUN: whittle opt %s --rewrites convert/shortcuts | FileCheck %s

// CHECK-LABEL: @choose(
// CHECK: arith.maximumf {{.*}} : f32
// CHECK-NOT: arith.addi
// CHECK: arith.trunci
func.func @choose(%x: bf16, %y: bf16) -> bf16 {
  %r = arith.maximumf %x, %y : bf16
  return %r : bf16
}

// CHECK-LABEL: @compute(
// CHECK: arith.mulf {{.*}} : f32
// CHECK-NOT: arith.select
// CHECK: arith.trunci
func.func @compute(%x: bf16, %y: bf16) -> bf16 {
  %r = arith.mulf %x, %y : bf16
  return %r : bf16
}

// CHECK-LABEL: @other_type(
// CHECK: arith.mulf %arg0, %arg1 : f16
func.func @other_type(%x: f16, %y: f16) -> f16 {
  %r = arith.mulf %x, %y : f16
  return %r : f16
}

// CHECK-LABEL: @negate(
// CHECK: arith.xori
func.func @negate(%x: f4E2M1FN) -> f4E2M1FN {
  %r = arith.negf %x : f4E2M1FN
  return %r : f4E2M1FN
}

// CHECK-LABEL: @size(
// CHECK: arith.andi
func.func @size(%x: f16) -> f16 {
  %r = math.absf %x : f16
  return %r : f16
}

// CHECK-LABEL: @no_negative_zero(
// CHECK: arith.negf
func.func @no_negative_zero(%x: f8E4M3FNUZ) -> f8E4M3FNUZ {
  %r = arith.negf %x : f8E4M3FNUZ
  return %r : f8E4M3FNUZ
}

// CHECK-LABEL: @no_sign(
// CHECK: math.absf
func.func @no_sign(%x: f8E8M0FNU) -> f8E8M0FNU {
  %r = math.absf %x : f8E8M0FNU
  return %r : f8E8M0FNU
}

// CHECK-LABEL: @casts(
// CHECK: arith.bitcast %arg0 : f16 to bf16
func.func @casts(%x: f16) -> bf16 {
  %n = arith.bitcast %x : f16 to i16
  %r = arith.bitcast %n : i16 to bf16
  return %r : bf16
}
