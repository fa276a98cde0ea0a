// Where each rule points its prefetch. No result depends on that, so only the IR can show it.
// RUN: split-file %s %t
// RUN: whittle opt %t/cases.mlir --script %t/script.mlir --param prefetch_bytes=1024 \
// RUN:   --param prefetch_rows=16 --param prefetch_locality=3 | FileCheck %s

// CHECK-DAG: [[SLAB:#map[0-9]*]] = affine_map<(d0) -> (d0 * 1000 + 1000)>
// CHECK-DAG: [[ROWS:#map[0-9]*]] = affine_map<(d0) -> (d0 * 100 + 1600)>
// CHECK-DAG: [[TILE:#map[0-9]*]] = affine_map<(d0) -> (d0 * 70 + 420)>
// CHECK-DAG: [[STREAM:#map[0-9]*]] = affine_map<(d0, d1) -> (d0 * 16 + d1 * 60 + 256)>
// CHECK-DAG: [[GROUPS:#map[0-9]*]] = affine_map<(d0) -> (d0 * 50 + 256)>
// CHECK-DAG: [[PANEL:#map[0-9]*]] = affine_map<(d0) -> (d0 * 40 + 128)>

//--- script.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/prefetch"] to %module {canonicalize}
    transform.yield
  }
}

//--- cases.mlir
// CHECK: @next_slab
// CHECK: [[AT:%[0-9]+]] = affine.apply [[SLAB]](
// CHECK-NEXT: memref.prefetch %arg0[[[AT]]], read, locality<2>
func.func @next_slab(%w: memref<?xi8>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %slab = %c0 to %n step %c1 {
    %at = affine.apply affine_map<(slab) -> (slab * 1000)>(%slab)
    %row = vector.load %w[%at] : memref<?xi8>, vector<4xi8>
    vector.print %row : vector<4xi8>
  } {slabs}
  return
}

// CHECK: @rows_of_panel
// CHECK: [[AT:%[0-9]+]] = affine.apply [[ROWS]](
// CHECK-NEXT: memref.prefetch %arg0[[[AT]]], read, locality<2>
func.func @rows_of_panel(%w: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %k = %c0 to %n step %c1 {
    %at = affine.apply affine_map<(k) -> (k * 100)>(%k)
    %row = vector.load %w[%at] : memref<?xf32>, vector<4xf32>
    vector.print %row : vector<4xf32>
  } {terms}
  return
}

// CHECK: @next_tile
// CHECK: [[AT:%[0-9]+]] = affine.apply [[TILE]](
// CHECK-NEXT: memref.prefetch %arg0[[[AT]]], read, locality<2>
func.func @next_tile(%w: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c0 to %c6 step %c1 {
    %at = affine.apply affine_map<(i) -> (i * 70)>(%i)
    %row = vector.load %w[%at] : memref<?xf32>, vector<4xf32>
    vector.print %row : vector<4xf32>
  } {packs_tile}
  return
}

// CHECK: @stream
// CHECK: = %c0 to %c2 step %c1
// CHECK: [[AT:%[0-9]+]] = affine.apply [[STREAM]](
// CHECK-NEXT: memref.prefetch %arg0[[[AT]]], read, locality<3>
func.func @stream(%w: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %stream = %c0 to %c4 step %c1 {
      %at = affine.apply affine_map<(i) -> (i * 60)>(%i)
      %row = vector.load %w[%at] : memref<?xf32>, vector<17xf32>
      vector.print %row : vector<17xf32>
    } {unroll}
  } {streamed}
  return
}

// CHECK: @groups
// CHECK: [[AT:%[0-9]+]] = affine.apply [[GROUPS]](
// CHECK-NEXT: memref.prefetch %arg0[[[AT]]], read, locality<3>
func.func @groups(%w: memref<?xf16>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %at = affine.apply affine_map<(i) -> (i * 50)>(%i)
    %row = vector.load %w[%at] : memref<?xf16>, vector<32xf16>
    vector.print %row : vector<32xf16>
  } {decodes_groups}
  return
}

// CHECK: @panel
// CHECK: [[AT:%[0-9]+]] = affine.apply [[PANEL]](
// CHECK-NEXT: memref.prefetch %arg0[[[AT]]], read, locality<3>
func.func @panel(%panel: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %k = %c0 to %n step %c1 {
    scf.for %row = %c0 to %c4 step %c1 {
      %at = affine.apply affine_map<(k) -> (k * 40)>(%k)
      %lanes = vector.load %panel[%at] : memref<?xf32>, vector<4xf32>
      vector.print %lanes : vector<4xf32>
    } {unroll}
  } {role = "row_blocks"}
  return
}
