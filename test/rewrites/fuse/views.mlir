// RUN: whittle opt %s --script=cpu --print-stages 2>&1 | FileCheck %s
// RUN: whittle run %s --input 2x3x2xi32=1,2,3,4,5,6,7,8,9,10,11,12 --expect 3x2xi32=14,16,18,20,22,24

// One layer of a stacked cache is read with strides that are known.
// CHECK-LABEL: IR after @bufferize
// CHECK: linalg.generic {{.*}} memref<?x2xi32, strided<[2, 1], offset: ?>>
// CHECK-LABEL: IR after
func.func @main(%cache: tensor<2x?x2xi32>) -> tensor<?x2xi32> {
  %c1 = arith.constant 1 : index
  %length = tensor.dim %cache, %c1 : tensor<2x?x2xi32>
  %part = tensor.extract_slice %cache[1, 0, 0] [1, %length, 2] [1, 1, 1] : tensor<2x?x2xi32> to tensor<1x?x2xi32>
  %layer = tensor.collapse_shape %part [[0, 1], [2]] : tensor<1x?x2xi32> into tensor<?x2xi32>
  %twice = arith.addi %layer, %layer : tensor<?x2xi32>
  return %twice : tensor<?x2xi32>
}
