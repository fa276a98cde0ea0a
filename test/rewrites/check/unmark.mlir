// RUN: whittle opt %s --rewrites check/unmark | FileCheck %s
// RUN: whittle run %s --rewrites check/unmark --input '2xi32=3 4' --expect '2xi32=18 32'

// CHECK: arith.addi %{{.*}}, %{{[a-z0-9]*}} : tensor
// CHECK: arith.muli {{.*}} {other.mark}
func.func @main(%a: tensor<?xi32>) -> tensor<?xi32> {
  %twice = arith.addi %a, %a {whittle.checked} : tensor<?xi32>
  %r = arith.muli %twice, %a {other.mark} : tensor<?xi32>
  return %r : tensor<?xi32>
}
