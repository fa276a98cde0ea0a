// RUN: whittle opt %s --rewrites storage/aligned | FileCheck %s

// CHECK-LABEL: @load(
// CHECK: vector.load {{.*}} vector<16xi8>
// CHECK: vector.bitcast
func.func @load(%m: memref<?xf4E2M1FN>, %i: index) -> vector<32xf4E2M1FN> {
  %j = affine.apply affine_map<(i) -> (i * 32 + 2)>(%i)
  %r = vector.load %m[%j] : memref<?xf4E2M1FN>, vector<32xf4E2M1FN>
  return %r : vector<32xf4E2M1FN>
}

// CHECK-LABEL: @store(
// CHECK: vector.bitcast
// CHECK: vector.store {{.*}} vector<12xi8>
func.func @store(%m: memref<?xi6>, %i: index, %v: vector<16xi6>) {
  %j = affine.apply affine_map<(i) -> (i * 4)>(%i)
  vector.store %v, %m[%j] : memref<?xi6>, vector<16xi6>
  return
}

// CHECK-LABEL: @starts_inside_a_byte(
// CHECK: vector.load {{.*}} vector<16xi6>
func.func @starts_inside_a_byte(%m: memref<?xi6>, %i: index) -> vector<16xi6> {
  %j = affine.apply affine_map<(i) -> (i * 2)>(%i)
  %r = vector.load %m[%j] : memref<?xi6>, vector<16xi6>
  return %r : vector<16xi6>
}

// CHECK-LABEL: @unknown_offset(
// CHECK: vector.load {{.*}} vector<16xi4>
func.func @unknown_offset(%m: memref<?xi4, strided<[1], offset: ?>>, %i: index) -> vector<16xi4> {
  %j = affine.apply affine_map<(i) -> (i * 2)>(%i)
  %r = vector.load %m[%j] : memref<?xi4, strided<[1], offset: ?>>, vector<16xi4>
  return %r : vector<16xi4>
}

// CHECK-LABEL: @ends_inside_a_byte(
// CHECK: vector.store {{.*}} vector<3xi4>
func.func @ends_inside_a_byte(%m: memref<?xi4>, %i: index, %v: vector<3xi4>) {
  %j = affine.apply affine_map<(i) -> (i * 2)>(%i)
  vector.store %v, %m[%j] : memref<?xi4>, vector<3xi4>
  return
}

// CHECK-LABEL: @counters(
// CHECK: vector.store {{.*}} vector<1xi8>
// CHECK: vector.store {{.*}} vector<4xi2>
func.func @counters(%m: memref<?xi2>, %n: index, %v: vector<4xi2>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c4 to %n step %c4 { vector.store %v, %m[%i] : memref<?xi2>, vector<4xi2> }
  scf.for %i = %c2 to %n step %c4 { vector.store %v, %m[%i] : memref<?xi2>, vector<4xi2> }
  return
}

// CHECK-LABEL: @prefetch(
// CHECK: memref.prefetch {{.*}} memref<?xi8>
// CHECK: memref.prefetch %arg1
func.func @prefetch(%m: memref<?xi4>, %wide: memref<?xi16>, %i: index) {
  memref.prefetch %m[%i], read, locality<3>, data : memref<?xi4>
  memref.prefetch %wide[%i], read, locality<3>, data : memref<?xi16>
  return
}
