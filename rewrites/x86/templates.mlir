func.func @call_intrinsic(%a: $T0, %b: $T1) -> $R0 {
  %result = llvm.call_intrinsic "llvm.x86.$name"(%a, %b) : ($T0, $T1) -> $R0
  return %result : $R0
}
