// RUN: whittle opt %s --rewrites convert/widen | FileCheck %s

// CHECK-LABEL: @by_shift(
// CHECK: arith.extui
// CHECK: arith.shli
// CHECK-NOT: arith.{{subf|extf}}
// CHECK: return
func.func @by_shift(%x: vector<4xbf16>) -> vector<4xf32> {
  %r = arith.extf %x : vector<4xbf16> to vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: @by_layout(
// CHECK: arith.subf
// CHECK: arith.select
// CHECK-NOT: arith.extf
func.func @by_layout(%x: tensor<?xf8E4M3FN>) -> tensor<?xf32> {
  %r = arith.extf %x : tensor<?xf8E4M3FN> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @without_specials(
// CHECK: arith.subf
// CHECK-NOT: arith.{{select|extf}}
func.func @without_specials(%x: f4E2M1FN) -> f32 {
  %r = arith.extf %x : f4E2M1FN to f32
  return %r : f32
}

// CHECK-LABEL: @exponent(
// CHECK: arith.shli
// CHECK: arith.maxsi
// CHECK-NOT: arith.extf
func.func @exponent(%x: f8E8M0FNU) -> f32 {
  %r = arith.extf %x : f8E8M0FNU to f32
  return %r : f32
}

// CHECK-LABEL: @past_f32(
// CHECK: arith.shli
// CHECK: arith.extf {{.*}} : f32 to f64
func.func @past_f32(%x: bf16) -> f64 {
  %r = arith.extf %x : bf16 to f64
  return %r : f64
}

// CHECK-LABEL: @to_narrow(
// CHECK: arith.shli
// CHECK: arith.truncf {{.*}} : f32 to f16
func.func @to_narrow(%x: f8E8M0FNU) -> f16 {
  %r = arith.extf %x : f8E8M0FNU to f16
  return %r : f16
}

// CHECK-LABEL: @already_wide(
// CHECK: arith.extf %arg0 : f32 to f64
func.func @already_wide(%x: f32) -> f64 {
  %r = arith.extf %x : f32 to f64
  return %r : f64
}
