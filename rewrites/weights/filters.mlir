func.func @pack_filters(%filters: $T0) -> tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32> {
  %empty = tensor.empty() : tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>
  %panels = linalg.generic {
      indexing_maps = [affine_map<(p, s, t, l) -> (p * $panel + l, (s * $terms + t) floordiv ${height * width},
                                                   ((s * $terms + t) floordiv $width) mod $height, (s * $terms + t) mod $width)>,
                       affine_map<(p, s, t, l) -> (p, s, t, l)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%filters : $T0) outs(%empty : tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>) {
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  } -> tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>
  return %panels : tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>
}

// The sums have their filters last, as the lanes. What follows takes in the transposition back.
func.func @convolve_by_panels(%x: $T0, %panels: $T1, %init: $T2) -> $T2 {
  %flat = tensor.collapse_shape %init [[0], [1], [2, 3]] : $T2 into tensor<${batch}x${count}x${positions}xf32>
  %room = tensor.empty() : tensor<${batch}x${positions}x${count}xf32>
  %start = linalg.transpose ins(%flat : tensor<${batch}x${count}x${positions}xf32>)
      outs(%room : tensor<${batch}x${positions}x${count}xf32>) permutation = [0, 2, 1]
  %sums = linalg.generic {
      indexing_maps = [
          $[terms: affine_map<(b, p, f, s) -> (b, (s * $terms + $item) floordiv ${height * width},
              (p floordiv $across) * $down + (((s * $terms + $item) floordiv $width) mod $height) * $gap_down,
              (p mod $across) * $right + ((s * $terms + $item) mod $width) * $gap_right)>],
          $[terms: affine_map<(b, p, f, s) -> (f floordiv $panel, s, $item, f mod $panel)>],
          affine_map<(b, p, f, s) -> (b, p, f)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins($[terms: %x], $[terms: %panels] : $[terms: $T0], $[terms: $T1])
      outs(%start : tensor<${batch}x${positions}x${count}xf32>) {
  ^bb0($[terms: %element$item: f32], $[terms: %weight$item: f32], %sum0: f32):
    $[terms;
    %term$item = arith.mulf %element$item, %weight$item : f32
    %sum${item + 1} = arith.addf %sum$item, %term$item : f32
    ]
    linalg.yield %sum$terms : f32
  } -> tensor<${batch}x${positions}x${count}xf32>
  %place = tensor.empty() : tensor<${batch}x${count}x${positions}xf32>
  %turned = linalg.transpose ins(%sums : tensor<${batch}x${positions}x${count}xf32>)
      outs(%place : tensor<${batch}x${count}x${positions}xf32>) permutation = [0, 2, 1]
  %result = tensor.expand_shape %turned [[0], [1], [2, 3]] output_shape [$shape]
      : tensor<${batch}x${count}x${positions}xf32> into $T2
  return %result : $T2
}
