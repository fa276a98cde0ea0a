// RUN: whittle opt %s --rewrites share/kernels | FileCheck %s
// RUN: whittle run %s --rewrites share/kernels --input '4xf32=1 2 3 4' --expect '4xf32=2 3 13 14'

#all = affine_map<(i) -> (i)>

// Views at different offsets share a function, and another constant makes another one.
// CHECK-LABEL: func.func @main
// CHECK: call @[[FIRST:kernel_generic_2_[0-9a-f]+]](
// CHECK: call @[[FIRST]](
// CHECK-NOT: call @[[FIRST]](
// CHECK: call @[[OTHER:kernel_generic_2_[0-9a-f]+]](
// CHECK: func.func private @[[FIRST]](%arg0: memref<2xf32, strided<[1], offset: ?>>)
// CHECK: arith.constant 1.000000e+00
// CHECK: func.func private @[[OTHER]](
// CHECK-NOT: func.func
func.func @main(%x: memref<4xf32>) {
  %one = arith.constant 1.0 : f32
  %nine = arith.constant 9.0 : f32
  %low = memref.subview %x[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  %high = memref.subview %x[2] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 2>>
  linalg.generic {indexing_maps = [#all], iterator_types = ["parallel"]}
      outs(%low : memref<2xf32, strided<[1]>>) {
  ^bb0(%old: f32):
    %new = arith.addf %old, %one : f32
    linalg.yield %new : f32
  }
  linalg.generic {indexing_maps = [#all], iterator_types = ["parallel"]}
      outs(%high : memref<2xf32, strided<[1], offset: 2>>) {
  ^bb0(%old: f32):
    %new = arith.addf %old, %one : f32
    linalg.yield %new : f32
  }
  linalg.generic {indexing_maps = [#all], iterator_types = ["parallel"]}
      outs(%high : memref<2xf32, strided<[1], offset: 2>>) {
  ^bb0(%old: f32):
    %new = arith.addf %old, %nine : f32
    linalg.yield %new : f32
  }
  return
}
