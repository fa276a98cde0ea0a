// RUN: split-file %s %t
// RUN: whittle run %t/scan.mlir --input '2x3xi32=1 2 3 10 20 30' --input 2xi32=0 \
// RUN:   --expect '2x3xi32=1 -1 -4 10 -10 -40'
// RUN: whittle run %t/scatter.mlir --input 2x3xi32=100 --input '3x2xi32=1 0 2 1 1 0' \
// RUN:   --input '3xi32=1 2 4' --expect '2x3xi32=100 95 100 100 100 98'
// RUN: not whittle run %t/scatter.mlir --input 2x3xi32=100 --input '3x2xi32=1 0 3 0 1 0' \
// RUN:   --input 3xi32=1 2>&1 | grep "a scatter's index is out of range"
// RUN: whittle run %t/slices.mlir --input 3x2x3xi32=0 --input '2x1xi32=2 0' \
// RUN:   --input '2x2x3xi32=1 2 3 4 5 6 7 8 9 10 11 12' \
// RUN:   --expect '3x2x3xi32=7 8 9 10 11 12 0 0 0 0 0 0 1 2 3 4 5 6'
// RUN: sed 's/inclusive(true)/inclusive(false)/' %t/scan.mlir | not whittle compile - -o %t.o 2>&1 | FileCheck %s
// CHECK: :2:10: error: 'tm_tensor.scan' {{.*}} cannot be turned into loops

//--- scan.mlir
func.func @main(%x: tensor<?x?xi32>, %unused: tensor<?xi32>) -> tensor<?x?xi32> {
  %y:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%x : tensor<?x?xi32>)
      outs(%x, %unused : tensor<?x?xi32>, tensor<?xi32>) {
  ^bb0(%so_far: i32, %next: i32):
    %rest = arith.subi %so_far, %next : i32
    tm_tensor.yield %rest : i32
  } -> tensor<?x?xi32>, tensor<?xi32>
  return %y#0 : tensor<?x?xi32>
}

//--- scatter.mlir
// Each row of indices is a column and then a row.
func.func @main(%x: tensor<2x3xi32>, %places: tensor<3x2xi32>, %updates: tensor<3xi32>) -> tensor<2x3xi32> {
  %y = tm_tensor.scatter {dimension_map = array<i64: 1, 0>} unique_indices(false)
      ins(%updates, %places : tensor<3xi32>, tensor<3x2xi32>) outs(%x : tensor<2x3xi32>) {
  ^bb0(%new: i32, %old: i32):
    %rest = arith.subi %old, %new : i32
    tm_tensor.yield %rest : i32
  } -> tensor<2x3xi32>
  return %y : tensor<2x3xi32>
}

//--- slices.mlir
func.func @main(%x: tensor<3x2x3xi32>, %places: tensor<2x1xi32>, %updates: tensor<2x2x3xi32>) -> tensor<3x2x3xi32> {
  %y = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
      ins(%updates, %places : tensor<2x2x3xi32>, tensor<2x1xi32>) outs(%x : tensor<3x2x3xi32>) {
  ^bb0(%new: i32, %old: i32):
    tm_tensor.yield %new : i32
  } -> tensor<3x2x3xi32>
  return %y : tensor<3x2x3xi32>
}
