func.func @call_intrinsic(%a: $T0, %b: $T1) -> $R0 {
  %result = llvm.call_intrinsic "llvm.x86.$name"(%a, %b) : ($T0, $T1) -> $R0
  return %result : $R0
}

func.func @call_accumulator(%sum: $T0, %a: $T1, %b: $T2) -> $T0 {
  %result = llvm.call_intrinsic "llvm.x86.$name"(%sum, %a, %b) : ($T0, $T1, $T2) -> $T0
  return %result : $T0
}
