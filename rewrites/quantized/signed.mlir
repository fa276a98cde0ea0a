func.func @signed_dot_of_bytes(%codes: $T0, %values: $T1) -> i32 {
  %bytes = arith.trunci %values : $T1 to $T0
  %dots = whittle.signed_dot %codes, %bytes largest $largest : $T0 -> vector<1xi32>
  %dot = vector.extract %dots[0] : i32 from vector<1xi32>
  return %dot : i32
}
