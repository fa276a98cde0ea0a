// RUN: whittle opt %s --script dispatch | FileCheck %s
// RUN: whittle opt %s --rewrites dispatch | FileCheck %s
// RUN: %python -m support.answers %s "--rewrites=dispatch"

#all = affine_map<(n, k) -> (n, k)>
#row = affine_map<(n, k) -> (n, 0)>

// A scale of the same rank, and as wide as the result, is not primary.
// CHECK-LABEL: @shared
// CHECK-NOT: linalg.
// CHECK: whittle.dispatch
// CHECK: arith.sitofp
// CHECK: linalg.matvec
// CHECK: whittle.dispatch
// CHECK: arith.sitofp
// CHECK: tensor.collapse_shape
// CHECK: linalg.dot
// CHECK-NOT: whittle.dispatch
// ANSWER: (a * b) @ c + d, (a * b).ravel() @ e
func.func @shared(%a: tensor<3x4xi8>, %b: tensor<3x1xf32>, %c: tensor<4xf32>, %d: tensor<3xf32>,
                  %e: tensor<12xf32>) -> (tensor<3xf32>, tensor<f32>) {
  %empty = tensor.empty() : tensor<3x4xf32>
  %wide = linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<3x4xi8>, tensor<3x1xf32>) outs(%empty : tensor<3x4xf32>) {
  ^bb0(%code: i8, %scale: f32, %unused: f32):
    %number = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %number, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<3x4xf32>
  %r = linalg.matvec ins(%wide, %c : tensor<3x4xf32>, tensor<4xf32>) outs(%d : tensor<3xf32>) -> tensor<3xf32>
  %flat = tensor.collapse_shape %wide [[0, 1]] : tensor<3x4xf32> into tensor<12xf32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %s = linalg.dot ins(%flat, %e : tensor<12xf32>, tensor<12xf32>) outs(%zero : tensor<f32>) -> tensor<f32>
  return %r, %s : tensor<3xf32>, tensor<f32>
}

// Whatever the body holds. The copy that is returned has no consumer, so it is a root.
// CHECK-LABEL: @table
// CHECK: whittle.dispatch
// CHECK: tensor.extract
// CHECK-NOT: linalg.matvec
// CHECK: whittle.dispatch
// CHECK: tensor.extract
// CHECK: math.absf
// CHECK: linalg.matvec
// GIVEN: a = a % 4
// ANSWER: abs(b[a]) @ b + c, abs(b[a])
func.func @table(%a: tensor<3x4xi2>, %b: tensor<4xf32>, %c: tensor<3xf32>) -> (tensor<3xf32>, tensor<3x4xf32>) {
  %empty = tensor.empty() : tensor<3x4xf32>
  %wide = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<3x4xi2>) outs(%empty : tensor<3x4xf32>) {
  ^bb0(%code: i2, %unused: f32):
    %index = arith.index_castui %code : i2 to index
    %entry = tensor.extract %b[%index] : tensor<4xf32>
    %size = math.absf %entry : f32
    linalg.yield %size : f32
  } -> tensor<3x4xf32>
  %r = linalg.matvec ins(%wide, %b : tensor<3x4xf32>, tensor<4xf32>) outs(%c : tensor<3xf32>) -> tensor<3xf32>
  return %r, %wide : tensor<3xf32>, tensor<3x4xf32>
}

// One primary input is as wide as the result, so this is computed once.
// CHECK-LABEL: @not_a_dequantization
// CHECK: whittle.dispatch
// CHECK: arith.extf
// CHECK: whittle.dispatch
// CHECK-NOT: arith.extf
// CHECK: linalg.matmul
// ANSWER: (a + b) @ b + b
func.func @not_a_dequantization(%a: tensor<3x3xf16>, %b: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %empty = tensor.empty() : tensor<3x3xf32>
  %sum = linalg.generic {indexing_maps = [#all, #all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<3x3xf16>, tensor<3x3xf32>) outs(%empty : tensor<3x3xf32>) {
  ^bb0(%half: f16, %x: f32, %unused: f32):
    %wide = arith.extf %half : f16 to f32
    %both = arith.addf %wide, %x : f32
    linalg.yield %both : f32
  } -> tensor<3x3xf32>
  %r = linalg.matmul ins(%sum, %b : tensor<3x3xf32>, tensor<3x3xf32>) outs(%b : tensor<3x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// The first consumer joins its root. The last cannot join that one, as another root comes between.
// CHECK-LABEL: @consumers
// CHECK: whittle.dispatch
// CHECK-NOT: whittle.dispatch
// CHECK: linalg.matmul
// CHECK-NEXT: linalg.mul
// CHECK: whittle.dispatch
// CHECK-NEXT: linalg.matmul
// CHECK-NEXT: whittle.yield
// CHECK: whittle.dispatch
// CHECK: linalg.sub
// GIVEN: y = a @ a + a
// ANSWER: (y * a) @ a + a, y - a
func.func @consumers(%a: tensor<?x?xi32>) -> (tensor<?x?xi32>, tensor<?x?xi32>) {
  %y = linalg.matmul ins(%a, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  %z = linalg.mul ins(%y, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  %r = linalg.matmul ins(%z, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  %s = linalg.sub ins(%y, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %r, %s : tensor<?x?xi32>, tensor<?x?xi32>
}
