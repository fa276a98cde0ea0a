// RUN: whittle opt %s --rewrites weights/mark | FileCheck %s
// RUN: whittle opt %s --rewrites weights/mark | whittle opt - --rewrites weights/unmark | not grep whittle.

// CHECK: math.sqrt {{.*}} {whittle.constant}
// CHECK: math.exp {{.*}} {whittle.constant}
// CHECK-NOT: whittle.constant
func.func @main(%x: tensor<2xf32>, %s: f32) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %w = arith.constant dense<[1.0, 4.0]> : tensor<2xf32>
  %roots = math.sqrt %w : tensor<2xf32>
  %powers = math.exp %roots : tensor<2xf32>
  %uses_argument = arith.mulf %x, %powers : tensor<2xf32>
  %captures_argument = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %s : f32
  } : tensor<2xf32>
  %has_effect = tensor.generate {
  ^bb0(%i: index):
    %false = arith.constant false
    %one = arith.constant 1.0 : f32
    cf.assert %false, "reached"
    tensor.yield %one : f32
  } : tensor<2xf32>
  return %uses_argument, %captures_argument, %has_effect : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}
