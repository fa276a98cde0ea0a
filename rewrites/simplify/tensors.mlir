func.func @fill(%value: $T0, %into: $T1) -> $T1 {
  %filled = linalg.fill ins(%value : $T0) outs(%into : $T1) -> $T1
  return %filled : $T1
}
