// RUN: whittle opt %s --rewrites storage/unaligned --split-input-file | FileCheck %s

// CHECK-LABEL: @one_byte(
// CHECK: memref.load {{.*}} memref<?xi8>
// CHECK-NOT: memref.load
func.func @one_byte(%m: memref<?xi4>, %i: index) -> i4 {
  %r = memref.load %m[%i] : memref<?xi4>
  return %r : i4
}

// CHECK-LABEL: @two_bytes(
// CHECK: memref.load {{.*}} memref<?xi8>
// CHECK: memref.load {{.*}} memref<?xi8>
func.func @two_bytes(%m: memref<?xi6>, %i: index) -> i6 {
  %r = memref.load %m[%i] : memref<?xi6>
  return %r : i6
}

// CHECK-LABEL: @whole_byte(
// CHECK: memref.load %arg0
func.func @whole_byte(%m: memref<?xi1>, %i: index) -> i1 {
  %r = memref.load %m[%i] : memref<?xi1>
  return %r : i1
}

// CHECK-LABEL: @into_one_byte(
// CHECK-NOT: atomic
// CHECK: memref.store {{.*}} memref<?xi8>
// CHECK-NOT: memref.store
func.func @into_one_byte(%m: memref<?xi2>, %i: index, %x: i2) {
  memref.store %x, %m[%i] : memref<?xi2>
  return
}

// CHECK-LABEL: @into_two_bytes(
// CHECK: memref.store {{.*}} memref<?xi8>
// CHECK: memref.store {{.*}} memref<?xi8>
func.func @into_two_bytes(%m: memref<?xi3>, %i: index, %x: i3) {
  memref.store %x, %m[%i] : memref<?xi3>
  return
}

// CHECK-LABEL: @ordinary(
// CHECK: memref.store %arg2
func.func @ordinary(%m: memref<?xi8>, %i: index, %x: i8) {
  memref.store %x, %m[%i] : memref<?xi8>
  return
}

// CHECK-LABEL: @lanes(
// CHECK: vector.load {{.*}} vector<3xi8>
// CHECK: memref.load {{.*}} memref<?xi8>
func.func @lanes(%m: memref<?xi4>, %i: index) -> vector<5xi4> {
  %j = affine.apply affine_map<(i) -> (i)>(%i)
  %r = vector.load %m[%j] : memref<?xi4>, vector<5xi4>
  return %r : vector<5xi4>
}

// CHECK-LABEL: @store_lanes(
// CHECK: memref.store {{.*}} memref<?xi8>
// CHECK: vector.store {{.*}} vector<3xi8>
// CHECK: memref.store {{.*}} memref<?xi8>
func.func @store_lanes(%m: memref<?xi4>, %i: index, %v: vector<9xi4>) {
  %j = affine.apply affine_map<(i) -> (i)>(%i)
  vector.store %v, %m[%j] : memref<?xi4>, vector<9xi4>
  return
}

// CHECK-LABEL: @threaded(
// CHECK: memref.atomic_rmw andi
// CHECK: memref.atomic_rmw ori
// CHECK-NOT: memref.store
func.func @threaded(%m: memref<?xi4>, %x: i4) {
  scf.forall (%i) in (8) { memref.store %x, %m[%i] : memref<?xi4> }
  return
}

// -----

// CHECK-LABEL: @called_by_threads(
// CHECK: memref.atomic_rmw
func.func private @called_by_threads(%m: memref<?xi4>, %i: index, %x: i4) {
  memref.store %x, %m[%i] : memref<?xi4>
  return
}

func.func @caller(%m: memref<?xi4>, %x: i4) {
  scf.forall (%i) in (8) {
    func.call @called_by_threads(%m, %i, %x) : (memref<?xi4>, index, i4) -> ()
  }
  return
}
