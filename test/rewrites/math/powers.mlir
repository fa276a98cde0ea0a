// RUN: whittle opt %s --rewrites math/powers | FileCheck %s
// RUN: whittle run %s --rewrites math/powers --input f32=-1.5 \
// RUN:   --expect f32=2.25 --expect f32=-3.375 --expect f32=5.0625

// CHECK-COUNT-3: arith.mulf
// CHECK-NEXT: math.fpowi
func.func @main(%x: f32) -> (f32, f32, f32) {
  %c2 = arith.constant 2 : i64
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %square = math.fpowi %x, %c2 : f32, i64
  %cube = math.fpowi %x, %c3 : f32, i32
  %fourth = math.fpowi %x, %c4 : f32, i32
  return %square, %cube, %fourth : f32, f32, f32
}
