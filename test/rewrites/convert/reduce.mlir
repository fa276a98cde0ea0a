// RUN: whittle opt %s --rewrites convert/reduce | FileCheck %s

// CHECK-LABEL: @in_order(
// CHECK: scf.for {{.*}} = %c0
// CHECK: arith.addf {{.*}} : f16
func.func @in_order(%x: vector<4xf16>, %start: f16) -> f16 {
  %r = vector.reduction <add>, %x, %start : vector<4xf16> into f16
  return %r : f16
}

// CHECK-LABEL: @from_first(
// CHECK: scf.for {{.*}} = %c1
// CHECK: arith.minimumf
func.func @from_first(%x: vector<4xf16>) -> f16 {
  %r = vector.reduction <minimumf>, %x : vector<4xf16> into f16
  return %r : f16
}

// CHECK-LABEL: @wide(
// CHECK: vector.reduction
func.func @wide(%x: vector<4xf32>) -> f32 {
  %r = vector.reduction <add>, %x : vector<4xf32> into f32
  return %r : f32
}
