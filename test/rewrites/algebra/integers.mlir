// random_scalars.py runs these rules on random expressions.
// RUN: whittle opt %s --rewrites algebra | FileCheck %s

// CHECK-LABEL: @truncated
// CHECK-NEXT: arith.trunci %arg1
// CHECK-NEXT: arith.subi {{.*}} : vector<4xi8>
// CHECK-NEXT: return
func.func @truncated(%a: vector<4xi8>, %b: vector<4xi32>) -> vector<4xi8> {
  %wide = arith.extsi %a : vector<4xi8> to vector<4xi32>
  %0 = arith.subi %wide, %b overflow<nsw> : vector<4xi32>
  %1 = arith.trunci %0 : vector<4xi32> to vector<4xi8>
  return %1 : vector<4xi8>
}

// CHECK-LABEL: @in_range
// CHECK: %[[SIGNED:.*]] = arith.muli {{.*}} : i16
// CHECK-NEXT: arith.extsi %[[SIGNED]] : i16 to i64
// CHECK: %[[UNSIGNED:.*]] = arith.muli {{.*}} : i16
// CHECK-NEXT: arith.extui %[[UNSIGNED]] : i16 to i32
// CHECK: arith.subi {{.*}} : i8
func.func @in_range(%a: i8, %b: i8, %w: i4) -> (i64, i32, i32) {
  %sa = arith.extsi %a : i8 to i64
  %sb = arith.extsi %b : i8 to i64
  %0 = arith.muli %sa, %sb : i64
  %ua = arith.extui %a : i8 to i32
  %ub = arith.extui %b : i8 to i32
  %1 = arith.muli %ua, %ub : i32
  %c8 = arith.constant 8 : i32
  %uw = arith.extui %w : i4 to i32
  %2 = arith.subi %uw, %c8 : i32
  return %0, %1, %2 : i64, i32, i32
}

// A conversion or an accumulation wants whole words, so these forms stay as they are written.
// CHECK-LABEL: @wanted_wide
// CHECK: arith.subi {{.*}} : i32
// CHECK-NEXT: arith.sitofp {{.*}} : i32 to f32
// CHECK: arith.muli {{.*}} : i32
// CHECK-NEXT: arith.addi {{.*}} : i32
func.func @wanted_wide(%w: i4, %point: i4, %a: i8, %sum: i32) -> (f32, i32) {
  %uw = arith.extui %w : i4 to i32
  %up = arith.extui %point : i4 to i32
  %centred = arith.subi %uw, %up : i32
  %0 = arith.sitofp %centred : i32 to f32
  %sa = arith.extsi %a : i8 to i32
  %product = arith.muli %sa, %sa : i32
  %1 = arith.addi %sum, %product : i32
  return %0, %1 : f32, i32
}

// CHECK-LABEL: @high_nibble
// CHECK-NOT: {{i8$|i16}}
// CHECK: return
func.func @high_nibble(%byte: i8) -> f32 {
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %wide = arith.extui %byte : i8 to i32
  %code = arith.shrui %wide, %c4 : i32
  %centred = arith.subi %code, %c8 : i32
  %0 = arith.sitofp %centred : i32 to f32
  return %0 : f32
}

// CHECK-LABEL: @near_misses
// CHECK: arith.addi {{.*}} : i32
// CHECK: arith.shrsi {{.*}} : i32
// CHECK: arith.divsi {{.*}} : i32
// CHECK: arith.xori {{.*}} : i32
// CHECK: arith.addi {{.*}} : i32
func.func @near_misses(%h: i16, %a: i8, %x: i32, %y: i32) -> (i32, i32, i8, i8, i4) {
  %c1 = arith.constant 1 : i32
  %c20 = arith.constant 20 : i32
  %sh = arith.extsi %h : i16 to i32
  %seventeen_bits = arith.addi %sh, %c1 : i32
  %sa = arith.extsi %a : i8 to i32
  %long_shift = arith.shrsi %sa, %c20 : i32
  %quotient = arith.divsi %x, %sa : i32
  %not_modular = arith.trunci %quotient : i32 to i8
  %mixed = arith.xori %x, %y : i32
  %no_saving = arith.trunci %mixed : i32 to i8
  %next = arith.addi %x, %c1 : i32
  %odd_width = arith.trunci %next : i32 to i4
  return %seventeen_bits, %long_shift, %not_modular, %no_saving, %odd_width : i32, i32, i8, i8, i4
}
