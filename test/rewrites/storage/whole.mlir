// RUN: whittle opt %s --rewrites storage/whole | FileCheck %s

// CHECK-LABEL: @bytes(
// CHECK: memref.copy {{.*}} memref<3xi8
func.func @bytes(%from: memref<2x3xi4>, %to: memref<2x3xi4>) {
  memref.copy %from, %to : memref<2x3xi4> to memref<2x3xi4>
  return
}

// CHECK-LABEL: @part_of_a_byte(
// CHECK: linalg.copy
func.func @part_of_a_byte(%from: memref<3xi4>, %to: memref<3xi4>) {
  memref.copy %from, %to : memref<3xi4> to memref<3xi4>
  return
}

// CHECK-LABEL: @odd_start(
// CHECK: linalg.copy
func.func @odd_start(%from: memref<4xi4>, %to: memref<4xi4, strided<[1], offset: 1>>) {
  memref.copy %from, %to : memref<4xi4> to memref<4xi4, strided<[1], offset: 1>>
  return
}

// CHECK-LABEL: @gaps(
// CHECK: linalg.copy
func.func @gaps(%from: memref<4xi4, strided<[2]>>, %to: memref<4xi4>) {
  memref.copy %from, %to : memref<4xi4, strided<[2]>> to memref<4xi4>
  return
}

// CHECK-LABEL: @ordinary(
// CHECK: memref.copy %arg0
func.func @ordinary(%from: memref<3xi1>, %to: memref<3xi1>) {
  memref.copy %from, %to : memref<3xi1> to memref<3xi1>
  return
}

// CHECK-LABEL: @get(
// CHECK: memref.get_global @packed : memref<2xi8>
// CHECK: memref.view
func.func @get() -> memref<3xi4> {
  %r = memref.get_global @packed : memref<3xi4>
  return %r : memref<3xi4>
}

// CHECK: @packed : memref<2xi8> = dense<[33, 7]>
// CHECK: @empty : memref<3xi8> = uninitialized
// CHECK: @bits : memref<3xi1>
memref.global @packed : memref<3xi4> = dense<[1, 2, 7]>
memref.global @empty : memref<3xi6> = uninitialized
memref.global @bits : memref<3xi1> = dense<true>
