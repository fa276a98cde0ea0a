// RUN: whittle opt %s --rewrites share/copies | FileCheck %s
// RUN: whittle run %s --rewrites share/copies --input '2xi32=1 2' --input 5xi32=0 \
// RUN:   --expect '2xi32=1 2' --expect '5xi32=1 2 0 1 2'

// CHECK-LABEL: func.func @main
// CHECK: call @[[COPY:kernel_copy_2_[0-9a-f]+]](
// CHECK: call @[[COPY]](
// CHECK: func.func private @[[COPY]](
// CHECK: linalg.copy
// CHECK-NOT: func.func
func.func @main(%x: memref<2xi32>, %y: memref<5xi32>) {
  %low = memref.subview %y[0] [2] [1] : memref<5xi32> to memref<2xi32, strided<[1]>>
  %high = memref.subview %y[3] [2] [1] : memref<5xi32> to memref<2xi32, strided<[1], offset: 3>>
  linalg.copy ins(%x : memref<2xi32>) outs(%low : memref<2xi32, strided<[1]>>)
  linalg.copy ins(%x : memref<2xi32>) outs(%high : memref<2xi32, strided<[1], offset: 3>>)
  return
}
