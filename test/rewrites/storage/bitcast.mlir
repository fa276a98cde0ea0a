// RUN: whittle opt %s --rewrites storage/bitcast | FileCheck %s

// CHECK-LABEL: @unpack(
// CHECK: vector<4xi16> to vector<8xi8>
// CHECK: arith.trunci
func.func @unpack(%x: vector<4xi8>) -> vector<8xi4> {
  %r = vector.bitcast %x : vector<4xi8> to vector<8xi4>
  return %r : vector<8xi4>
}

// CHECK-LABEL: @pack(
// CHECK: vector<8xi8> to vector<4xi16>
// CHECK: arith.trunci
func.func @pack(%x: vector<8xi4>) -> vector<4xi8> {
  %r = vector.bitcast %x : vector<8xi4> to vector<4xi8>
  return %r : vector<4xi8>
}

// CHECK-LABEL: @unpack_triples(
// CHECK: vector.shuffle {{.*}} [0, 1, 2, 3, 3, 4, 5, 5]
func.func @unpack_triples(%x: vector<6xi8>) -> vector<2xi24> {
  %r = vector.bitcast %x : vector<6xi8> to vector<2xi24>
  return %r : vector<2xi24>
}

// CHECK-LABEL: @pack_triples(
// CHECK: vector.shuffle {{.*}} [0, 1, 2, 4, 5, 6]
func.func @pack_triples(%x: vector<2xi24>) -> vector<6xi8> {
  %r = vector.bitcast %x : vector<2xi24> to vector<6xi8>
  return %r : vector<6xi8>
}

// CHECK-LABEL: @mask(
// CHECK: vector.bitcast %arg0
func.func @mask(%x: vector<8xi1>) -> vector<1xi8> {
  %r = vector.bitcast %x : vector<8xi1> to vector<1xi8>
  return %r : vector<1xi8>
}

// CHECK-LABEL: @words(
// CHECK: vector.bitcast %arg0
func.func @words(%x: vector<8xi8>) -> vector<2xi32> {
  %r = vector.bitcast %x : vector<8xi8> to vector<2xi32>
  return %r : vector<2xi32>
}
