// RUN: whittle opt %s --rewrites check/sizes | FileCheck %s
// RUN: %python %S/Inputs/sizes.py %s

// CHECK-LABEL: @product
// CHECK: cf.assert %{{.*}}, "the sizes of this op's operands disagree"
// CHECK-NEXT: linalg.matmul {whittle.checked}
func.func @product(%a: tensor<?x?xi32>, %b: tensor<?x2xi32>, %c: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x?xi32>, tensor<?x2xi32>) outs(%c : tensor<?x2xi32>) -> tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}

// CHECK-LABEL: @window
// CHECK: arith.cmpi ult
// CHECK: cf.assert
func.func @window(%x: tensor<?xi32>, %w: tensor<3xi32>, %y: tensor<?xi32>) -> tensor<?xi32> {
  %r = linalg.conv_1d ins(%x, %w : tensor<?xi32>, tensor<3xi32>) outs(%y : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @sum
// CHECK: cf.assert
// CHECK-NEXT: arith.addi
func.func @sum(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %r = arith.addi %a, %b : tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @narrow
// CHECK: cf.assert
// CHECK-NEXT: tensor.cast
func.func @narrow(%a: tensor<?xi32>) -> tensor<3xi32> {
  %r = tensor.cast %a : tensor<?xi32> to tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @stack
// CHECK: cf.assert
// CHECK-NEXT: tensor.concat
func.func @stack(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %r = tensor.concat dim(0) %a, %b : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// CHECK-LABEL: @pairs
// CHECK: cf.assert
// CHECK-NEXT: tensor.expand_shape
func.func @pairs(%a: tensor<?xi32>, %rows: index) -> tensor<?x2xi32> {
  %r = tensor.expand_shape %a [[0, 1]] output_shape [%rows, 2] : tensor<?xi32> into tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}

// Static sizes are the verifier's business, and a slice need not have its source's shape.
// CHECK-LABEL: @unguarded
// CHECK-NOT: cf.assert
// CHECK: return
func.func @unguarded(%a: tensor<?xi32>, %b: tensor<2xi32>) -> tensor<2xi32> {
  %head = tensor.extract_slice %a[0] [2] [1] : tensor<?xi32> to tensor<2xi32>
  %sum = arith.addi %head, %b : tensor<2xi32>
  %r = linalg.mul ins(%sum, %b : tensor<2xi32>, tensor<2xi32>) outs(%b : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
