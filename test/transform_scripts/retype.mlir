// RUN: split-file %s %t
// RUN: whittle opt %t/moves.mlir --script %t/script.mlir | FileCheck %t/moves.mlir
// RUN: not whittle opt %t/computes.mlir --script %t/script.mlir 2>&1 | FileCheck %t/computes.mlir
// RUN: sed 's/as \[i16, i32\]/as [i8, i32]/' %t/script.mlir > %t/short.mlir
// RUN: not whittle opt %t/moves.mlir --script %t/short.mlir 2>&1 | FileCheck %s --check-prefix SHORT
// SHORT: an integer type that holds its bits, not 'bf16' to 'i8'

//--- script.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.retype [bf16, tf32] as [i16, i32] in %module except ["llvm.bitcast"] {quantized}
    transform.yield
  }
}

//--- moves.mlir
// CHECK: memref<2xi32> = dense<[1065353216, -1073741824]>
memref.global @wider : memref<2xtf32> = dense<[1.0, -2.0]>

// CHECK: (vector<2xi16>, f16, tensor<2xi4>)
func.func private @declared(vector<2xbf16>, f16, tensor<2x!quant.uniform<i4:f32, 1.0>>)

// CHECK: @blocks(%arg0: i16) -> i16
// CHECK: arith.constant 16256 : i16
// CHECK: llvm.bitcast %arg0 : i16 to bf16
// CHECK: ^bb1(%{{.*}}: i16)
func.func @blocks(%n: i16) -> bf16 {
  %one = arith.constant 1.0 : bf16
  %kept = llvm.bitcast %n : i16 to bf16
  cf.br ^exit(%one : bf16)
^exit(%x: bf16):
  return %x : bf16
}

//--- computes.mlir
// CHECK: computes.mlir:[[#@LINE+3]]:8: error: 'arith.addf' op
// CHECK: retyping left an op that computes on the old types
func.func @sum(%x: bf16) -> bf16 {
  %y = arith.addf %x, %x : bf16
  return %y : bf16
}
