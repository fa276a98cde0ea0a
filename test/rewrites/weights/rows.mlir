// RUN: whittle opt %s --rewrites TransposeWeightToRows | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: whittle opt %s --rewrites StoreStreamedWeightByRows --param smallest_laid_out=6 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,STREAMED
// RUN: whittle opt %s --rewrites StoreStreamedWeightByRows --param smallest_laid_out=7 | not grep transpose
// RUN: whittle run %s --function one_row --param smallest_laid_out=6 --rule-stats \
// RUN:   --input '1x3xf32=1 10 100' --input 1x2xf32=0 --expect '1x2xf32=531 642' 2>&1 \
// RUN:   | grep StoreStreamedWeightByRows
#x = affine_map<(m, n, k) -> (m, k)>
#rows = affine_map<(m, n, k) -> (n, k)>
#columns = affine_map<(m, n, k) -> (k, n)>
#y = affine_map<(m, n, k) -> (m, n)>

// CHECK-LABEL: @one_row
// CHECK: %[[ROWS:.*]] = linalg.transpose
// CHECK: linalg.generic {{.*}} ins(%arg0, %[[ROWS]] : tensor<1x3xf32>, tensor<2x3xf32>)
func.func @one_row(%x: tensor<1x3xf32>, %init: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %y = linalg.generic {
    indexing_maps = [#x, #columns, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x3xf32>, tensor<3x2xf32>) outs(%init : tensor<1x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}

// CHECK-LABEL: @many_rows
// ALL: linalg.transpose
// STREAMED-NOT: linalg.transpose
func.func @many_rows(%x: tensor<8x3xf32>, %init: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %y = linalg.generic {
    indexing_maps = [#x, #columns, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<8x3xf32>, tensor<3x2xf32>) outs(%init : tensor<8x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<8x2xf32>
  return %y : tensor<8x2xf32>
}

// CHECK-LABEL: @by_rows_already
// CHECK-NOT: linalg.transpose
func.func @by_rows_already(%x: tensor<1x2xf32>, %init: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %y = linalg.generic {
    indexing_maps = [#x, #rows, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x2xf32>, tensor<3x2xf32>) outs(%init : tensor<1x3xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x3xf32>
  return %y : tensor<1x3xf32>
}

// CHECK-LABEL: @not_constant
// CHECK-NOT: linalg.transpose
func.func @not_constant(%x: tensor<1x3xf32>, %init: tensor<1x2xf32>, %w: tensor<3x2xf32>) -> tensor<1x2xf32> {
  %y = linalg.generic {
    indexing_maps = [#x, #columns, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x3xf32>, tensor<3x2xf32>) outs(%init : tensor<1x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}

// CHECK-LABEL: @not_a_product
// CHECK-NOT: linalg.transpose
func.func @not_a_product(%x: tensor<1x3xf32>, %init: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %y = linalg.generic {
    indexing_maps = [#x, #columns, #y], iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x3xf32>, tensor<3x2xf32>) outs(%init : tensor<1x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.subf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}
