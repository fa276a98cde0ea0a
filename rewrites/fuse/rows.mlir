func.func @merge_leading_axes(%x: $T0) -> $R0 {
  %flat = tensor.collapse_shape %x [[0, 1] $[rest; , [$item]]] : $T0 into $R0
  return %flat : $R0
}
