func.func @merge_leading_axes(%x: $T0) -> $R0 {
  %flat = tensor.collapse_shape %x [[0, 1] $[rest; , [$item]]] : $T0 into $R0
  return %flat : $R0
}

func.func @swap_middle_axes(%x: $T0, %empty: $T1) -> $T1 {
  %swapped = linalg.generic {
      indexing_maps = [affine_map<(b, l, h, d) -> (b, h, l, d)>, affine_map<(b, l, h, d) -> (b, l, h, d)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%x : $T0) outs(%empty : $T1) {
  ^bb0(%element: $E0, %old: $E0):
    linalg.yield %element : $E0
  } -> $T1
  return %swapped : $T1
}
