func.func @copy(%source: $T0, %target: $T1) {
  linalg.copy ins(%source : $T0) outs(%target : $T1)
  return
}
