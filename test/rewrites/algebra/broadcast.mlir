// RUN: whittle opt %s --rewrites algebra | FileCheck %s

// RUN: whittle run %s --rewrites algebra --function on_tensors --input '2xi32=1 2' \
// RUN:   --input '2xi32=10 20' --expect '2x3xi32=33 33 33 66 66 66'
// RUN: whittle run %s --rewrites algebra --function dynamic --input '2xf32=4 9' --input index=2 \
// RUN:   --expect '2x2xf32=2 3 2 3'
// RUN: whittle run %s --rewrites algebra --function rearranged --input '2xi32=1 2' \
// RUN:   --expect '3x2xi32=1 2 1 2 1 2'
// RUN: whittle run %s --rewrites algebra --function kept --input '2xf32=1.5 2' --expect 3xf32=4.5
// RUN: whittle run %s --rewrites algebra --function may_trap --input 2xi32=0 --input index=0

// CHECK-LABEL: @on_tensors
// CHECK: arith.addi {{.*}} : i32
// CHECK-NEXT: linalg.yield
// CHECK-NEXT: -> tensor<2xi32>
// CHECK: arith.muli {{.*}} : i32
// CHECK-NEXT: linalg.yield
// CHECK-NEXT: -> tensor<2xi32>
// CHECK-NEXT: linalg.broadcast
// CHECK-NEXT: return
func.func @on_tensors(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2x3xi32> {
  %empty = tensor.empty() : tensor<2x3xi32>
  %threes = arith.constant dense<3> : tensor<2x3xi32>
  %xs = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x3xi32>) dimensions = [1]
  %ys = linalg.broadcast ins(%y : tensor<2xi32>) outs(%empty : tensor<2x3xi32>) dimensions = [1]
  %sum = arith.addi %xs, %ys : tensor<2x3xi32>
  %0 = arith.muli %sum, %threes : tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @dynamic
// CHECK: math.sqrt
// CHECK: -> tensor<?xf32>
// CHECK-NEXT: linalg.broadcast {{.*}} dimensions = [0]
func.func @dynamic(%x: tensor<?xf32>, %n: index) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %m = tensor.dim %x, %c0 : tensor<?xf32>
  %empty = tensor.empty(%n, %m) : tensor<?x?xf32>
  %wide = linalg.broadcast ins(%x : tensor<?xf32>) outs(%empty : tensor<?x?xf32>) dimensions = [0]
  %0 = linalg.sqrt ins(%wide : tensor<?x?xf32>) outs(%empty : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// linalg.broadcast wants the small result to be dynamic where the wide one is.
// CHECK-LABEL: @static_source
// CHECK: linalg.broadcast ins(%{{.*}} : tensor<?xf32>)
func.func @static_source(%x: tensor<2xf32>, %init: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
                       iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2xf32>) outs(%init : tensor<?x3xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.negf %a : f32
    linalg.yield %c : f32
  } -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @rearranged
// CHECK-NEXT: tensor.empty() : tensor<3x2xi32>
// CHECK-NEXT: linalg.generic {{.*}} ins(%arg0 :
func.func @rearranged(%x: tensor<2xi32>) -> tensor<3x2xi32> {
  %empty = tensor.empty() : tensor<2x3xi32>
  %room = tensor.empty() : tensor<3x2xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x3xi32>) dimensions = [1]
  %0 = linalg.transpose ins(%wide : tensor<2x3xi32>) outs(%room : tensor<3x2xi32>) permutation = [1, 0]
  return %0 : tensor<3x2xi32>
}

// CHECK-LABEL: @kept
// CHECK: linalg.generic {{.*}} ["reduction"]} ins(%arg0 :
// CHECK: linalg.broadcast
func.func @kept(%x: tensor<2xf32>) -> tensor<3xf32> {
  %init = arith.constant dense<1.0> : tensor<3xf32>
  %empty = tensor.empty() : tensor<2x3xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x3xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.addf } ins(%wide : tensor<2x3xf32>) outs(%init : tensor<3xf32>) dimensions = [0]
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @may_trap
// CHECK-NOT: linalg.broadcast
func.func @may_trap(%x: tensor<2xi32>, %n: index) -> tensor<2x?xi32> {
  %empty = tensor.empty(%n) : tensor<2x?xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x?xi32>) dimensions = [1]
  %0 = linalg.map ins(%wide : tensor<2x?xi32>) outs(%empty : tensor<2x?xi32>) (%a: i32, %b: i32) {
    %c7 = arith.constant 7 : i32
    %c = arith.divsi %c7, %a : i32
    linalg.yield %c : i32
  }
  return %0 : tensor<2x?xi32>
}

// Each result differs along the broadcast: by another input, by its position, or by its init.
// CHECK-LABEL: @near_misses
// CHECK: %[[WIDE:.*]] = linalg.broadcast
// CHECK-NEXT: arith.addi %[[WIDE]], %arg1
// CHECK-NEXT: linalg.add ins(%[[WIDE]], %arg1
// CHECK-NEXT: linalg.add ins(%cst, %arg1
// CHECK-NEXT: linalg.map ins(%[[WIDE]]
// CHECK-NOT: linalg.broadcast
func.func private @near_misses(%x: tensor<2xi64>, %y: tensor<2x3xi64>)
    -> (tensor<2x3xi64>, tensor<2x3xi64>, tensor<2x3xi64>, tensor<2x3xi64>, tensor<2x3xi64>) {
  %empty = tensor.empty() : tensor<2x3xi64>
  %ones = arith.constant dense<1> : tensor<2x3xi64>
  %wide = linalg.broadcast ins(%x : tensor<2xi64>) outs(%empty : tensor<2x3xi64>) dimensions = [1]
  %0 = arith.addi %wide, %y : tensor<2x3xi64>
  %1 = linalg.add ins(%wide, %y : tensor<2x3xi64>, tensor<2x3xi64>) outs(%empty : tensor<2x3xi64>) -> tensor<2x3xi64>
  %2 = linalg.add ins(%ones, %y : tensor<2x3xi64>, tensor<2x3xi64>) outs(%empty : tensor<2x3xi64>) -> tensor<2x3xi64>
  %3 = linalg.map ins(%wide : tensor<2x3xi64>) outs(%empty : tensor<2x3xi64>) (%a: i64, %b: i64) {
    %i = linalg.index 1 : index
    %j = arith.index_cast %i : index to i64
    %c = arith.addi %a, %j : i64
    linalg.yield %c : i64
  }
  %4 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
                       iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2xi64>) outs(%y : tensor<2x3xi64>) {
  ^bb0(%a: i64, %b: i64):
    %c = arith.addi %a, %b : i64
    linalg.yield %c : i64
  } -> tensor<2x3xi64>
  return %0, %1, %2, %3, %4
      : tensor<2x3xi64>, tensor<2x3xi64>, tensor<2x3xi64>, tensor<2x3xi64>, tensor<2x3xi64>
}
