// RUN: whittle opt %s --rewrites lower/stack --rewrites FreeAfterLastUse | FileCheck %s
// RUN: %python -m support.answers %s

// CHECK-LABEL: @slots
// CHECK: memref.alloca() {placed} : memref<4xi32>
// CHECK: scf.for
// CHECK: %[[LARGE:.*]] = memref.alloc() {{.*}} : memref<100xi32>
// CHECK: memref.dealloc %[[LARGE]]
// CHECK: scf.yield
// ANSWER: a.sum()
func.func @slots(%x: tensor<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %total = scf.for %i = %c0 to %c4 step %c1 iter_args(%sum = %zero) -> i32 {
    %small = memref.alloca() : memref<4xi32>
    %large = memref.alloca() : memref<100xi32>
    %a = tensor.extract %x[%i] : tensor<4xi32>
    memref.store %a, %small[%i] : memref<4xi32>
    memref.store %sum, %large[%i] : memref<100xi32>
    %b = memref.load %small[%i] : memref<4xi32>
    %c = memref.load %large[%i] : memref<100xi32>
    %next = arith.addi %b, %c : i32
    scf.yield %next : i32
  }
  return %total : i32
}

// Each iteration reads the buffer of the one before, so they cannot share one.
// CHECK-LABEL: @handed_on
// CHECK: scf.for
// CHECK-NEXT: memref.alloc()
// ANSWER: a[2]
func.func @handed_on(%x: tensor<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %first = memref.alloca() : memref<i32>
  memref.store %zero, %first[] : memref<i32>
  %last:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%old = %first, %unused = %zero) -> (memref<i32>, i32) {
    %new = memref.alloca() : memref<i32>
    %a = tensor.extract %x[%i] : tensor<4xi32>
    memref.store %a, %new[] : memref<i32>
    %before = memref.load %old[] : memref<i32>
    scf.yield %new, %before : memref<i32>, i32
  }
  return %last#1 : i32
}

// CHECK-LABEL: @scoped
// CHECK-NOT: memref.alloca
// ANSWER: a * 2
func.func @scoped(%a: memref<100xi32>) {
  memref.alloca_scope {
    %copy = memref.alloca() : memref<100xi32>
    memref.copy %a, %copy : memref<100xi32> to memref<100xi32>
    linalg.add ins(%copy, %copy : memref<100xi32>, memref<100xi32>) outs(%a : memref<100xi32>)
  }
  return
}
