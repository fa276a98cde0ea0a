// Only what LLVM lacks, or would compute inaccurately, becomes a call of libm.
// RUN: whittle opt %s --script reference | FileCheck %s

// CHECK: llvm.intr.sqrt
// CHECK: llvm.call @expm1f
func.func @main(%x: f32) -> f32 {
  %root = math.sqrt %x : f32
  %r = math.expm1 %root : f32
  return %r : f32
}
