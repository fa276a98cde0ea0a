// 2^127 is a bf16, and 2^200 overflows. The verifier stops at 64 bits.
// RUN: whittle run %s --input i32=127 --expect bf16=1.7014118346046923e38
// RUN: whittle run %s --input i32=200 --expect bf16=inf

func.func @main(%power: i32) -> bf16 {
  %one = arith.constant 1 : i256
  %shift = arith.extui %power : i32 to i256
  %number = arith.shli %one, %shift : i256
  %real = arith.uitofp %number : i256 to bf16
  return %real : bf16
}
