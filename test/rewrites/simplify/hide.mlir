// What upstream would fold wrongly is hidden, and comes back as it was.
// RUN: whittle opt %s --rewrites simplify/hide | FileCheck %s
// RUN: whittle opt %s --rewrites simplify/hide | whittle opt - --rewrites simplify/reveal > %t
// RUN: whittle opt %s | diff - %t

// CHECK: arith.sitofp
// CHECK: whittle.hidden "arith.truncf" {{.*}}roundingmode
func.func @main(%x: i32) -> bf16 {
  %wide = arith.sitofp %x : i32 to f32
  %r = arith.truncf %wide toward_zero : f32 to bf16
  return %r : bf16
}
