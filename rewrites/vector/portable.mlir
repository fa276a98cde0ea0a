func.func @extract_wrapped(%table: $T0, %code: $T1) -> $E0 {
  %last = arith.constant $last : index
  %position = arith.index_castui %code : $T1 to index
  %wrapped = arith.andi %position, %last : index
  %entry = vector.extract %table[%wrapped] : $E0 from $T0
  return %entry : $E0
}

func.func @look_up_each(%table: $T0, %codes: $T1) -> $R0 {
  %entries = whittle.lanes $count -> $R0 {
  ^bb0(%l: index):
    %code = vector.extract %codes[%l] : $E1 from $T1
    %entry = whittle.lookup %table[%code] : ($T0, $E1) -> $E0
    whittle.yield %entry : $E0
  }
  return %entries : $R0
}
