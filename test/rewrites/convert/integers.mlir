// RUN: whittle opt %s --rewrites convert/integers | FileCheck %s

// CHECK-LABEL: @to_integer(
// CHECK: arith.extf
// CHECK: arith.fptoui {{.*}} : f32 to i8
func.func @to_integer(%x: f16) -> i8 {
  %r = arith.fptoui %x : f16 to i8
  return %r : i8
}

// CHECK-LABEL: @exact_in_f32(
// CHECK: arith.uitofp %arg0 : i24 to f32
// CHECK: arith.truncf
func.func @exact_in_f32(%x: i24) -> bf16 {
  %r = arith.uitofp %x : i24 to bf16
  return %r : bf16
}

// CHECK-LABEL: @rounded_to_odd(
// CHECK: arith.select
// CHECK: arith.uitofp {{.*}} : i25 to f32
// CHECK: arith.truncf
func.func @rounded_to_odd(%x: i25) -> bf16 {
  %r = arith.uitofp %x : i25 to bf16
  return %r : bf16
}

// CHECK-LABEL: @long(
// CHECK: math.ctlz
// CHECK: arith.truncf {{.*}} : f64 to bf16
func.func @long(%x: i33) -> bf16 {
  %r = arith.sitofp %x : i33 to bf16
  return %r : bf16
}

// CHECK-LABEL: @to_f32(
// CHECK-NOT: arith.truncf
// CHECK: arith.sitofp %arg0 : i64 to f32
// CHECK-NOT: arith.truncf
func.func @to_f32(%x: i64) -> f32 {
  %r = arith.sitofp %x : i64 to f32
  return %r : f32
}

// CHECK-LABEL: @from_f32(
// CHECK: arith.fptosi %arg0
func.func @from_f32(%x: f32) -> i4 {
  %r = arith.fptosi %x : f32 to i4
  return %r : i4
}
