// RUN: whittle opt %s --script=cpu --print-stages 2>&1 | FileCheck %s
// RUN: whittle run %s --input 2xf32=1,2 --input i1=1 --input 2xf32=0,0 --expect 2xf32=6,12
// RUN: whittle run %s --input 2xf32=1,2 --input i1=0 --input 2xf32=0,0 --expect 2xf32=0,0

// The product moves into the branch. The sums read an argument, which may be a view of other memory.
// CHECK-LABEL: IR after @fuse_dispatches
// CHECK: arith.addf
// CHECK: scf.if
// CHECK: arith.mulf
// CHECK-LABEL: IR after
func.func @main(%x: tensor<2xf32>, %wanted: i1, %y: memref<2xf32>) {
  %zeros = arith.constant dense<0.0> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 1.0], [2.0, 2.0]]> : tensor<2x2xf32>
  %twice = arith.addf %x, %x : tensor<2xf32>
  %product = linalg.matvec ins(%w, %twice : tensor<2x2xf32>, tensor<2xf32>) outs(%zeros : tensor<2xf32>) -> tensor<2xf32>
  scf.if %wanted {
    bufferization.materialize_in_destination %product in writable %y : (tensor<2xf32>, memref<2xf32>) -> ()
  }
  return
}
