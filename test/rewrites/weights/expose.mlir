// RUN: whittle opt %s --rewrites weights/expose | FileCheck %s
// RUN: whittle run %s --rewrites weights/expose --function constant --script reference \
// RUN:   --input '1x2xf32=1 10' --input 1x3xf32=0 --expect '1x3xf32=21 43 65'
#x = affine_map<(m, n, k) -> (m, k)>
#columns = affine_map<(m, n, k) -> (k, n)>
#y = affine_map<(m, n, k) -> (m, n)>

// CHECK-LABEL: @constant
// CHECK-NOT: linalg.transpose
// CHECK: ins(%arg0, %cst : tensor<1x2xf32>, tensor<3x2xf32>)
func.func @constant(%x: tensor<1x2xf32>, %init: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %stored = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %empty = tensor.empty() : tensor<2x3xf32>
  %w = linalg.transpose ins(%stored : tensor<3x2xf32>) outs(%empty : tensor<2x3xf32>)
      permutation = [1, 0]
  %y = linalg.generic {
    indexing_maps = [#x, #columns, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x2xf32>, tensor<2x3xf32>) outs(%init : tensor<1x3xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x3xf32>
  return %y : tensor<1x3xf32>
}

// CHECK-LABEL: @argument
// CHECK: linalg.transpose
func.func @argument(%x: tensor<1x2xf32>, %init: tensor<1x3xf32>, %stored: tensor<3x2xf32>) -> tensor<1x3xf32> {
  %empty = tensor.empty() : tensor<2x3xf32>
  %w = linalg.transpose ins(%stored : tensor<3x2xf32>) outs(%empty : tensor<2x3xf32>)
      permutation = [1, 0]
  %y = linalg.generic {
    indexing_maps = [#x, #columns, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x2xf32>, tensor<2x3xf32>) outs(%init : tensor<1x3xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x3xf32>
  return %y : tensor<1x3xf32>
}
