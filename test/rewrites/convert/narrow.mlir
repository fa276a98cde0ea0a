// RUN: whittle opt %s --rewrites convert/narrow | FileCheck %s

// CHECK-LABEL: @by_layout(
// CHECK-NOT: arith.addf
// CHECK: arith.trunci
// CHECK-NOT: arith.truncf
func.func @by_layout(%x: vector<4xf32>) -> vector<4xf16> {
  %r = arith.truncf %x upward : vector<4xf32> to vector<4xf16>
  return %r : vector<4xf16>
}

// CHECK-LABEL: @by_adding(
// CHECK: arith.addf
// CHECK-NOT: arith.truncf
func.func @by_adding(%x: tensor<?xf32>) -> tensor<?xf8E5M2> {
  %r = arith.truncf %x : tensor<?xf32> to tensor<?xf8E5M2>
  return %r : tensor<?xf8E5M2>
}

// CHECK-LABEL: @by_shift(
// CHECK-NOT: arith.{{addf|minsi}}
// CHECK: arith.trunci
// CHECK-NOT: arith.truncf
func.func @by_shift(%x: f32) -> bf16 {
  %r = arith.truncf %x : f32 to bf16
  return %r : bf16
}

// CHECK-LABEL: @shift_needs_f32(
// CHECK: arith.addf
// CHECK-NOT: arith.truncf
func.func @shift_needs_f32(%x: f64) -> bf16 {
  %r = arith.truncf %x : f64 to bf16
  return %r : bf16
}

// CHECK-LABEL: @to_exponent(
// CHECK: arith.minui
// CHECK-NOT: arith.truncf
func.func @to_exponent(%x: f32) -> f8E8M0FNU {
  %r = arith.truncf %x toward_zero : f32 to f8E8M0FNU
  return %r : f8E8M0FNU
}

// CHECK-LABEL: @from_narrow(
// CHECK: arith.extf %arg0 : f16 to f32
// CHECK-NOT: arith.{{addf|truncf}}
func.func @from_narrow(%x: f16) -> f4E2M1FN {
  %r = arith.truncf %x downward : f16 to f4E2M1FN
  return %r : f4E2M1FN
}

// CHECK-LABEL: @directed_to_f32(
// CHECK: arith.trunci
// CHECK-NOT: arith.truncf
func.func @directed_to_f32(%x: f64) -> f32 {
  %r = arith.truncf %x toward_zero : f64 to f32
  return %r : f32
}

// CHECK-LABEL: @default_mode(
// CHECK: arith.truncf %arg0 : f64 to f32
func.func @default_mode(%x: f64) -> f32 {
  %r = arith.truncf %x to_nearest_even : f64 to f32
  return %r : f32
}

// CHECK-LABEL: @too_wide(
// CHECK: arith.truncf %arg0 : f128 to bf16
func.func @too_wide(%x: f128) -> bf16 {
  %r = arith.truncf %x : f128 to bf16
  return %r : bf16
}
