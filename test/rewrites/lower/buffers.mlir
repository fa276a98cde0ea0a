// RUN: whittle opt %s --split-input-file --script %S/../Inputs/until_buffers.mlir \
// RUN:   | FileCheck %s --implicit-check-not=memref.dealloc --implicit-check-not=memref.copy

// CHECK-LABEL: @freed_early
// CHECK: %[[SCRATCH:.*]] = memref.alloc
// CHECK-COUNT-2: linalg.copy
// CHECK-NEXT: memref.dealloc %[[SCRATCH]]
// CHECK-NEXT: linalg.copy
func.func @freed_early(%a: memref<6xf32>, %b: memref<2x3xf32>, %c: memref<6xf32>) {
  %scratch = memref.alloc() : memref<6xf32>
  %rows = memref.expand_shape %scratch [[0, 1]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  memref.copy %a, %scratch : memref<6xf32> to memref<6xf32>
  memref.copy %rows, %b : memref<2x3xf32> to memref<2x3xf32>
  memref.copy %c, %a : memref<6xf32> to memref<6xf32>
  return
}

// A buffer that one iteration hands to the next is freed by that one, and the last after the loop.
// CHECK-LABEL: @carried
// CHECK: scf.for
// CHECK: memref.dealloc
// CHECK: scf.yield
// CHECK: memref.load
// CHECK: memref.dealloc
func.func @carried(%a: tensor<3x3xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zeros = arith.constant dense<0.0> : tensor<3x3xf32>
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a) -> tensor<3x3xf32> {
    %next = linalg.matmul ins(%x, %x : tensor<3x3xf32>, tensor<3x3xf32>) outs(%zeros : tensor<3x3xf32>) -> tensor<3x3xf32>
    scf.yield %next : tensor<3x3xf32>
  }
  %r = tensor.extract %last[%c0, %c0] : tensor<3x3xf32>
  return %r : f32
}

// -----

// What the program frees itself is not freed again.
// CHECK-LABEL: @freed_by_program
// CHECK: scf.if
// CHECK-NEXT: memref.dealloc
func.func @freed_by_program(%a: memref<6xf32>, %done: i1) {
  %scratch = memref.alloc() : memref<6xf32>
  memref.copy %scratch, %a : memref<6xf32> to memref<6xf32>
  scf.if %done {
    memref.dealloc %scratch : memref<6xf32>
  }
  return
}
