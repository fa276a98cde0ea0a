// RUN: whittle opt %s --rewrites quantized/integers | FileCheck %s
// RUN: whittle run %s --rewrites quantized/integers --script reference --input i4=-3 --input i8=-128 \
// RUN:   --expect f32=13 --expect f32=-3 --expect f64=128 --expect f32=141 --expect f32=-115

// CHECK-LABEL: @main
// CHECK-NOT: arith.uitofp
// CHECK-NOT: arith.{{addi|subi}}
// CHECK-NOT: arith.sitofp {{.*}} : i4
// CHECK: arith.subf
// CHECK-NOT: arith.addi
// CHECK: arith.addf
// CHECK-NEXT: return
func.func @main(%code: i4, %zero: i8) -> (f32, f32, f64, f32, f32) {
  %0 = arith.uitofp %code : i4 to f32
  %1 = arith.sitofp %code : i4 to f32
  %long = arith.extui %zero : i8 to i64
  %2 = arith.uitofp %long : i64 to f64
  %level = arith.extui %code : i4 to i32
  %point = arith.extsi %zero : i8 to i32
  %difference = arith.subi %level, %point : i32
  %3 = arith.sitofp %difference : i32 to f32
  %sum = arith.addi %level, %point : i32
  %4 = arith.sitofp %sum : i32 to f32
  return %0, %1, %2, %3, %4 : f32, f32, f64, f32, f32
}

// CHECK-LABEL: @near_misses
// CHECK-NEXT: arith.uitofp %arg0 : i8 to f16
// CHECK-NEXT: arith.sitofp %arg0 : i8 to bf16
// CHECK-NEXT: arith.extsi
// CHECK-NEXT: arith.uitofp
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: return
func.func private @near_misses(%code: i8, %word: i32) -> (f16, bf16, f32, f32, f32) {
  %0 = arith.uitofp %code : i8 to f16
  %1 = arith.sitofp %code : i8 to bf16
  %level = arith.extsi %code : i8 to i32
  %2 = arith.uitofp %level : i32 to f32
  %difference = arith.subi %level, %word : i32
  %3 = arith.sitofp %difference : i32 to f32
  %sum = arith.addi %level, %word : i32
  %4 = arith.sitofp %sum : i32 to f32
  return %0, %1, %2, %3, %4 : f16, bf16, f32, f32, f32
}
