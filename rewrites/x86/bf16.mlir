func.func @call_on_pairs(%sum: $T0, %a: $T1, %b: $T1) -> $T0 {
  %left = llvm.bitcast %a : $T1 to vector<${count * 2}xbf16>
  %right = llvm.bitcast %b : $T1 to vector<${count * 2}xbf16>
  %result = llvm.call_intrinsic "llvm.x86.$name"(%sum, %left, %right)
      : ($T0, vector<${count * 2}xbf16>, vector<${count * 2}xbf16>) -> $T0
  return %result : $T0
}
