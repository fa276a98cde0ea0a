func.func @pack_panels(%weight: $T0) -> tensor<${columns floordiv panel}x${depth}x${panel}x$E0> {
  %empty = tensor.empty() : tensor<${columns floordiv panel}x${depth}x${panel}x$E0>
  %panels = linalg.generic {
      indexing_maps = [affine_map<(p, k, l) -> ((p * $panel + l) * ${1 - axis} + k * $axis,
                                                (p * $panel + l) * $axis + k * ${1 - axis})>,
                       affine_map<(p, k, l) -> (p, k, l)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%weight : $T0) outs(%empty : tensor<${columns floordiv panel}x${depth}x${panel}x$E0>) {
  ^bb0(%element: $E0, %old: $E0):
    linalg.yield %element : $E0
  } -> tensor<${columns floordiv panel}x${depth}x${panel}x$E0>
  return %panels : tensor<${columns floordiv panel}x${depth}x${panel}x$E0>
}

func.func @unpack_panels(%panels: $T0, %empty: $T1) -> $T1 {
  %weight = linalg.generic {
      indexing_maps = [affine_map<(n, k) -> (n floordiv $panel, k, n mod $panel)>, affine_map<(n, k) -> ($order)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%panels : $T0) outs(%empty : $T1) {
  ^bb0(%element: $E0, %old: $E0):
    linalg.yield %element : $E0
  } -> $T1
  return %weight : $T1
}
