// RUN: whittle opt %s --rewrites storage/tf32 | FileCheck %s

// CHECK-LABEL: @take(
// CHECK: tf32 to i32
// CHECK: arith.shrui
func.func @take(%x: tf32) -> i19 {
  %r = arith.bitcast %x : tf32 to i19
  return %r : i19
}

// CHECK-LABEL: @put(
// CHECK: arith.shli
// CHECK: i32 to tf32
func.func @put(%x: i19) -> tf32 {
  %r = arith.bitcast %x : i19 to tf32
  return %r : tf32
}

// CHECK-LABEL: @regroup_from(
// CHECK: arith.shrui
// CHECK: vector<8xi19> to vector<19xi8>
func.func @regroup_from(%x: vector<8xtf32>) -> vector<19xi8> {
  %r = vector.bitcast %x : vector<8xtf32> to vector<19xi8>
  return %r : vector<19xi8>
}

// CHECK-LABEL: @regroup_to(
// CHECK: vector<19xi8> to vector<8xi19>
// CHECK: arith.shli
func.func @regroup_to(%x: vector<19xi8>) -> vector<8xtf32> {
  %r = vector.bitcast %x : vector<19xi8> to vector<8xtf32>
  return %r : vector<8xtf32>
}

// CHECK-LABEL: @other(
// CHECK: arith.bitcast %arg0
func.func @other(%x: f16) -> i16 {
  %r = arith.bitcast %x : f16 to i16
  return %r : i16
}
