// RUN: whittle opt %s --rewrites convert/arithmetic | FileCheck %s

// CHECK-LABEL: @unary(
// CHECK: math.exp {{.*}} fastmath<afn> : f32
// CHECK: arith.truncf {{.*}} : f32 to f16
func.func @unary(%x: f16) -> f16 {
  %r = math.exp %x fastmath<afn> : f16
  return %r : f16
}

// CHECK-LABEL: @binary(
// CHECK: arith.addf {{.*}} : f32
// CHECK: arith.truncf {{.*}} : f32 to f16
func.func @binary(%x: f16, %y: f16) -> f16 {
  %r = arith.addf %x, %y : f16
  return %r : f16
}

// CHECK-LABEL: @tf32_product(
// CHECK: arith.mulf {{.*}} : f64
func.func @tf32_product(%x: tf32, %y: tf32) -> tf32 {
  %r = arith.mulf %x, %y : tf32
  return %r : tf32
}

// CHECK-LABEL: @tf32_sum(
// CHECK: arith.addf {{.*}} : f32
func.func @tf32_sum(%x: tf32, %y: tf32) -> tf32 {
  %r = arith.addf %x, %y : tf32
  return %r : tf32
}

// CHECK-LABEL: @fma(
// CHECK: arith.mulf {{.*}} : vector<2xf64>
// CHECK-NOT: vector.fma
func.func @fma(%x: vector<2xf16>, %y: vector<2xf16>, %z: vector<2xf16>) -> vector<2xf16> {
  %r = vector.fma %x, %y, %z : vector<2xf16>
  return %r : vector<2xf16>
}

// CHECK-LABEL: @clamp(
// CHECK: math.clampf {{.*}} : f32
// CHECK: arith.truncf {{.*}} : f32 to f16
func.func @clamp(%x: f16, %y: f16, %z: f16) -> f16 {
  %r = math.clampf %x to [%y, %z] : f16
  return %r : f16
}

// CHECK-LABEL: @power(
// CHECK: math.fpowi {{.*}} : f32, i32
// CHECK: arith.truncf {{.*}} : f32 to f16
func.func @power(%x: f16, %n: i32) -> f16 {
  %r = math.fpowi %x, %n : f16, i32
  return %r : f16
}

// CHECK-LABEL: @sine(
// CHECK: math.sincos {{.*}} : f32
// CHECK: arith.truncf {{.*}} : f32 to f16
// CHECK: arith.truncf {{.*}} : f32 to f16
func.func @sine(%x: f16) -> f16 {
  %s, %c = math.sincos %x : f16
  %r = arith.subf %s, %c : f16
  return %r : f16
}

// CHECK-LABEL: @compare(
// CHECK: arith.cmpf olt, {{.*}} : f32
func.func @compare(%x: f16, %y: f16) -> i1 {
  %r = arith.cmpf olt, %x, %y : f16
  return %r : i1
}

// CHECK-LABEL: @classify(
// CHECK: math.isinf {{.*}} : f32
func.func @classify(%x: f16) -> i1 {
  %r = math.isinf %x : f16
  return %r : i1
}

// CHECK-LABEL: @normal(
// CHECK: arith.cmpi uge
// CHECK-NOT: math.isnormal
func.func @normal(%x: f16) -> i1 {
  %r = math.isnormal %x : f16
  return %r : i1
}

// CHECK-LABEL: @wide(
// CHECK: math.fma %arg0, %arg1, %arg2 : f32
func.func @wide(%x: f32, %y: f32, %z: f32) -> f32 {
  %r = math.fma %x, %y, %z : f32
  return %r : f32
}

// CHECK-LABEL: @wide_normal(
// CHECK: math.isnormal %arg0
func.func @wide_normal(%x: f32) -> i1 {
  %r = math.isnormal %x : f32
  return %r : i1
}

// CHECK-LABEL: @moved(
// CHECK: arith.select %arg0, %arg1, %arg2 : f16
func.func @moved(%c: i1, %x: f16, %y: f16) -> f16 {
  %r = arith.select %c, %x, %y : f16
  return %r : f16
}
