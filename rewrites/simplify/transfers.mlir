func.func @fence(%x: $T0) -> $T0 {
  %same = whittle.hidden "builtin.unrealized_conversion_cast" %x : ($T0) -> $T0
  return %same : $T0
}

func.func @vector_slice(%whole: $T0) -> $R0 {
  %part = vector.extract_strided_slice %whole {offsets = [$offsets], sizes = [$sizes], strides = [$[sizes: 1]]}
      : $T0 to $R0
  return %part : $R0
}
