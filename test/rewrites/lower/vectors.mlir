// RUN: whittle opt %s --rewrites lower/vectors | FileCheck %s
// RUN: %python -m support.answers %s

#dot = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]

// CHECK-LABEL: @mixed
// CHECK-COUNT-2: arith.extsi
// CHECK: vector.contract {{.*}} vector<4xi32>, vector<4xi32> into i32
// CHECK: vector.contract {{.*}} vector<4xf64>, vector<4xf64> into f64
// GIVEN: a, c = a * 15, c + 2 ** -20
// ANSWER: (a.astype(int) ** 2).sum() + b, (c.astype(float) ** 2).sum() + d
func.func @mixed(%a: vector<4xi8>, %b: i32, %c: vector<4xf32>, %d: f64) -> (i32, f64) {
  %r = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]} %a, %a, %b
      : vector<4xi8>, vector<4xi8> into i32
  %s = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]} %c, %c, %d
      : vector<4xf32>, vector<4xf32> into f64
  return %r, %s : i32, f64
}

// CHECK-LABEL: @rows
// CHECK: vector.transfer_read
// CHECK: vector.load {{.*}} vector<2xf32>
// CHECK: vector.transfer_write
// GIVEN: out = a.copy(); out[:2, :3] = a[1:, 1:]
// ANSWER: a[0, :2], out
func.func @rows(%a: memref<3x4xf32>) -> vector<2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %block = vector.load %a[%c1, %c1] : memref<3x4xf32>, vector<2x3xf32>
  %r = vector.load %a[%c0, %c0] : memref<3x4xf32>, vector<2xf32>
  vector.store %block, %a[%c0, %c0] : memref<3x4xf32>, vector<2x3xf32>
  return %r : vector<2xf32>
}
