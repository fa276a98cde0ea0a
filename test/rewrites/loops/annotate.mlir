// RUN: whittle opt %s --rewrites loops/annotate --mlir-print-local-scope | FileCheck %s
// RUN: whittle run %s --rewrites loops/annotate --script reference --expect index=18

// CHECK: } {loop_annotation = #llvm.loop_annotation<unroll = <full = true>>, unroll}
// CHECK: } {done, loop_annotation = #llvm.loop_annotation<vectorize = <disable = true>, unroll = <disable = true>>}
// CHECK-NOT: loop_annotation
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %first = scf.for %i = %c0 to %c4 step %c1 iter_args(%sum = %c0) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  } {unroll}
  %second = scf.for %i = %c0 to %c4 step %c1 iter_args(%sum = %first) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  } {done}
  %third = scf.for %i = %c0 to %c4 step %c1 iter_args(%sum = %second) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  }
  return %third : index
}
