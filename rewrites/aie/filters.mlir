func.func @first_lane(%x: $T0) -> $E0 {
  %first = vector.extract %x[0] : $E0 from $T0
  return %first : $E0
}

func.func @join_taps(%head: $T0, %tail: $T1) -> vector<${head + gap + tail} x $E0> {
  %zeros = arith.constant dense<0> : $T0
  %spaced = vector.shuffle %head, %zeros [$[head: $item] $[gap; , $head]] : $T0, $T0
  %all = vector.shuffle %spaced, %tail [$[head; $item,] $[gap; ${head + item},] $[tail: ${head + gap + item}]]
      : vector<${head + gap} x $E0>, $T1
  return %all : vector<${head + gap + tail} x $E0>
}
