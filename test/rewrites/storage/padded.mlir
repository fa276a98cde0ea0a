// RUN: whittle opt %s --rewrites storage/padded | FileCheck %s

// CHECK-LABEL: @load(
// CHECK: vector.load {{.*}} vector<4xi8>
// CHECK: arith.trunci
func.func @load(%m: memref<?xi1>, %i: index) -> vector<4xi1> {
  %j = affine.apply affine_map<(i) -> (i)>(%i)
  %r = vector.load %m[%j] : memref<?xi1>, vector<4xi1>
  return %r : vector<4xi1>
}

// CHECK-LABEL: @store(
// CHECK: arith.extui
// CHECK: vector.store {{.*}} vector<4xi16>
func.func @store(%m: memref<?xi12>, %i: index, %v: vector<4xi12>) {
  %j = affine.apply affine_map<(i) -> (i)>(%i)
  vector.store %v, %m[%j] : memref<?xi12>, vector<4xi12>
  return
}

// CHECK-LABEL: @packed(
// CHECK: vector.load {{.*}} vector<4xi4>
func.func @packed(%m: memref<?xi4>, %i: index) -> vector<4xi4> {
  %j = affine.apply affine_map<(i) -> (i)>(%i)
  %r = vector.load %m[%j] : memref<?xi4>, vector<4xi4>
  return %r : vector<4xi4>
}

// CHECK-LABEL: @ordinary(
// CHECK: vector.store %arg2
func.func @ordinary(%m: memref<?xi16>, %i: index, %v: vector<4xi16>) {
  %j = affine.apply affine_map<(i) -> (i)>(%i)
  vector.store %v, %m[%j] : memref<?xi16>, vector<4xi16>
  return
}
