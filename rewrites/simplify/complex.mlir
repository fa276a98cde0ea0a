func.func @shield(%x: $T0) -> $T0 {
  %true = arith.constant true
  %same = whittle.hidden "arith.select" %true, %x, %x : (i1, $T0, $T0) -> $T0
  return %same : $T0
}
