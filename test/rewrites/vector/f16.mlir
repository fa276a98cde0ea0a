// RUN: whittle opt %s --rewrites vector/f16 --cpu haswell | FileCheck %s
// RUN: whittle opt %s --rewrites vector/f16 --cpu x86-64 | not grep llvm

// CHECK-LABEL: @widen(
// CHECK: llvm.fpext
func.func @widen(%x: vector<8xf16>) -> vector<8xf32> {
  %r = arith.extf %x : vector<8xf16> to vector<8xf32>
  return %r : vector<8xf32>
}

// CHECK-LABEL: @narrow(
// CHECK: llvm.fptrunc
func.func @narrow(%x: f32) -> f16 {
  %r = arith.truncf %x : f32 to f16
  return %r : f16
}

// CHECK-LABEL: @e5m2(
// CHECK: arith.shli
// CHECK: llvm.fpext
func.func @e5m2(%x: f8E5M2) -> f32 {
  %r = arith.extf %x : f8E5M2 to f32
  return %r : f32
}

// CHECK-LABEL: @e4m3(
// CHECK: llvm.fpext
// CHECK: arith.mulf
func.func @e4m3(%x: f8E4M3FN) -> f32 {
  %r = arith.extf %x : f8E4M3FN to f32
  return %r : f32
}

// CHECK-LABEL: @directed(
// CHECK: arith.truncf
func.func @directed(%x: f32) -> f16 {
  %r = arith.truncf %x upward : f32 to f16
  return %r : f16
}

// CHECK-LABEL: @from_f64(
// CHECK: arith.truncf
func.func @from_f64(%x: f64) -> f16 {
  %r = arith.truncf %x : f64 to f16
  return %r : f16
}

// CHECK-LABEL: @matrix(
// CHECK: arith.extf
func.func @matrix(%x: vector<2x8xf16>) -> vector<2x8xf32> {
  %r = arith.extf %x : vector<2x8xf16> to vector<2x8xf32>
  return %r : vector<2x8xf32>
}

// CHECK-LABEL: @other_bias(
// CHECK: arith.extf %arg0
func.func @other_bias(%x: f8E5M2FNUZ) -> f32 {
  %r = arith.extf %x : f8E5M2FNUZ to f32
  return %r : f32
}

// CHECK-LABEL: @no_dimensions(
// CHECK: arith.extf
func.func @no_dimensions(%x: vector<f16>) -> vector<f32> {
  %r = arith.extf %x : vector<f16> to vector<f32>
  return %r : vector<f32>
}
