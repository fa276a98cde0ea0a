// RUN: whittle opt %s --script %S/../Inputs/until_buffers.mlir | FileCheck %s --implicit-check-not=memref.alloc
// RUN: %python -m support.answers %s

// CHECK-LABEL: @epilogue
// CHECK: memref.alloc
// ANSWER: b - (a @ a + a)
func.func @epilogue(%a: tensor<3x3xf32>, %b: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %y = linalg.matmul ins(%a, %a : tensor<3x3xf32>, tensor<3x3xf32>) outs(%a : tensor<3x3xf32>) -> tensor<3x3xf32>
  %r = arith.subf %b, %y : tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// Each element is read at another place than it would be written.
// CHECK-LABEL: @transposed
// CHECK-COUNT-2: memref.alloc
// ANSWER: (a @ a + a).T
func.func @transposed(%a: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %y = linalg.matmul ins(%a, %a : tensor<3x3xf32>, tensor<3x3xf32>) outs(%a : tensor<3x3xf32>) -> tensor<3x3xf32>
  %empty = tensor.empty() : tensor<3x3xf32>
  %r = linalg.transpose ins(%y : tensor<3x3xf32>) outs(%empty : tensor<3x3xf32>) permutation = [1, 0]
  return %r : tensor<3x3xf32>
}
