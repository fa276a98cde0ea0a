// RUN: whittle opt %s --rewrites storage/lanewise | FileCheck %s

// CHECK-LABEL: @load(
// CHECK: scf.if
// CHECK: memref.load
func.func @load(%m: memref<?xi4>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xi4>) -> vector<4xi4> {
  %r = vector.maskedload %m[%i], %mask, %v : memref<?xi4>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  return %r : vector<4xi4>
}

// CHECK-LABEL: @gather(
// CHECK: scf.if
// CHECK: memref.load
func.func @gather(%m: memref<?xi1>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xi1>) -> vector<4xi1> {
  %r = vector.gather %m[%i][%at], %mask, %v : memref<?xi1>, vector<4xindex>, vector<4xi1>, vector<4xi1> into vector<4xi1>
  return %r : vector<4xi1>
}

// CHECK-LABEL: @store(
// CHECK: scf.if
// CHECK: memref.store
func.func @store(%m: memref<?xi12>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xi12>) {
  vector.maskedstore %m[%i], %mask, %v : memref<?xi12>, vector<4xi1>, vector<4xi12>
  return
}

// CHECK-LABEL: @scatter(
// CHECK: scf.if
// CHECK: memref.store
func.func @scatter(%m: memref<?xi6>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xi6>) {
  vector.scatter %m[%i][%at], %mask, %v : memref<?xi6>, vector<4xindex>, vector<4xi1>, vector<4xi6>
  return
}

// CHECK-LABEL: @ordinary_load(
// CHECK: vector.maskedload
func.func @ordinary_load(%m: memref<?xi8>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xi8>) -> vector<4xi8> {
  %r = vector.maskedload %m[%i], %mask, %v : memref<?xi8>, vector<4xi1>, vector<4xi8> into vector<4xi8>
  return %r : vector<4xi8>
}

// CHECK-LABEL: @ordinary_store(
// CHECK: vector.scatter
func.func @ordinary_store(%m: memref<?xf32>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  vector.scatter %m[%i][%at], %mask, %v : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: @one_lane(
// CHECK: memref.load %arg0[]
// CHECK: memref.store
// CHECK: vector.load %arg2[]
// CHECK: vector.store
func.func @one_lane(%from: memref<i4>, %to: memref<i4>, %bytes: memref<i8>, %more: memref<i8>) {
  %lane = vector.load %from[] : memref<i4>, vector<i4>
  vector.store %lane, %to[] : memref<i4>, vector<i4>
  %byte = vector.load %bytes[] : memref<i8>, vector<i8>
  vector.store %byte, %more[] : memref<i8>, vector<i8>
  return
}
