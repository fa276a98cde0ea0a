// RUN: whittle opt %s --rewrites convert/earlier | FileCheck %s

// CHECK-LABEL: @choice(
// CHECK: arith.minimumf {{.*}} : f32
func.func @choice(%x: f16, %y: f16) -> f32 {
  %m = arith.minimumf %x, %y : f16
  %r = arith.extf %m : f16 to f32
  return %r : f32
}

// CHECK-LABEL: @rounds(
// CHECK: arith.addf {{.*}} : f16
func.func @rounds(%x: f16, %y: f16) -> f32 {
  %m = arith.addf %x, %y : f16
  %r = arith.extf %m : f16 to f32
  return %r : f32
}

// CHECK-LABEL: @broadcast(
// CHECK: arith.extf %arg0 : bf16 to f32
func.func @broadcast(%x: bf16) -> vector<4xf32> {
  %v = vector.broadcast %x : bf16 to vector<4xbf16>
  %r = arith.extf %v : vector<4xbf16> to vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: @inexact(
// CHECK: vector.broadcast %arg0
func.func @inexact(%x: f8E8M0FNU) -> vector<4xf16> {
  %v = vector.broadcast %x : f8E8M0FNU to vector<4xf8E8M0FNU>
  %r = arith.extf %v : vector<4xf8E8M0FNU> to vector<4xf16>
  return %r : vector<4xf16>
}
