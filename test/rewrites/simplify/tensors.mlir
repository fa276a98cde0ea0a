// RUN: whittle opt %s --rewrites simplify/tensors | FileCheck %s
// RUN: %python -m support.answers %s "--rewrites=simplify/tensors"

#all = affine_map<(i) -> (i)>

// The first generic ignores its destination. The second reads it.
// CHECK-LABEL: @destinations
// CHECK: %[[SIZE:.*]] = tensor.dim %arg0
// CHECK: %[[EMPTY:.*]] = tensor.empty
// CHECK: %[[FILLED:.*]] = linalg.generic {{.*}} outs(%[[EMPTY]] :
// CHECK: linalg.generic {{.*}} outs(%[[FILLED]] :
// CHECK: return %{{.*}}, %[[SIZE]]
// ANSWER: a + b, len(a)
func.func @destinations(%a: tensor<?xi32>, %b: i32) -> (tensor<?xi32>, index) {
  %same = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel"]} outs(%a : tensor<?xi32>) {
  ^bb0(%unused: i32):
    linalg.yield %b : i32
  } -> tensor<?xi32>
  %r = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel"]}
      ins(%a : tensor<?xi32>) outs(%same : tensor<?xi32>) {
  ^bb0(%x: i32, %old: i32):
    %sum = arith.addi %x, %old : i32
    linalg.yield %sum : i32
  } -> tensor<?xi32>
  %c0 = arith.constant 0 : index
  %n = tensor.dim %r, %c0 : tensor<?xi32>
  return %r, %n : tensor<?xi32>, index
}

// CHECK-LABEL: @splats
// CHECK: arith.constant dense<[1, 2]>
// CHECK-COUNT-2: linalg.fill
// ANSWER: [3, 6], [a, a]
func.func @splats(%a: i32) -> (tensor<2xi32>, tensor<2xi32>) {
  %threes = arith.constant dense<3> : tensor<2xi32>
  %steps = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = linalg.mul ins(%threes, %steps : tensor<2xi32>, tensor<2xi32>) outs(%steps : tensor<2xi32>) -> tensor<2xi32>
  %s = tensor.splat %a : tensor<2xi32>
  return %r, %s : tensor<2xi32>, tensor<2xi32>
}
