func.func @pack_filters(%filters: $T0) -> tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32> {
  %empty = tensor.empty() : tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>
  %panels = linalg.generic {
      indexing_maps = [affine_map<(p, s, t, l) -> (p * $panel + l, ((s * $terms + t) floordiv $channel_period) mod $channels,
                                                   ((s * $terms + t) floordiv $row_period) mod $height,
                                                   ((s * $terms + t) floordiv $column_period) mod $width)>,
                       affine_map<(p, s, t, l) -> (p, s, t, l)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%filters : $T0) outs(%empty : tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>) {
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  } -> tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>
  return %panels : tensor<${count floordiv panel}x${steps}x${terms}x${panel}xf32>
}

// %x is an image. The sums have their channels last, as the lanes. An axis's wrap is its size, or 0 if it is the
// slowest to change, which spares each step a division.
func.func @convolve_by_panels(%x: $T0, %panels: $T1, %init: $T2) -> $R0 {
  %start = tensor.collapse_shape %init [[0], [1, 2], [3]] : $T2 into tensor<${batch}x${positions}x${count}xf32>
  %sums = linalg.generic {
      indexing_maps = [
          $[terms: affine_map<(b, p, f, s) -> (b,
              (s * $terms + $item) floordiv $channel_period - (s * $terms + $item) floordiv ${channel_period * channels} * $channel_wrap,
              (p floordiv $across) * $down + (((s * $terms + $item) floordiv $row_period) mod $height) * $gap_down,
              (p mod $across) * $right + ((s * $terms + $item) floordiv $column_period
                  - (s * $terms + $item) floordiv ${column_period * width} * $column_wrap) * $gap_right)>],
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
  %all = tensor.expand_shape %sums [[0], [1, 2], [3]] output_shape [$batch, $lines, $across, $count]
      : tensor<${batch}x${positions}x${count}xf32> into $T2
  %result = tensor.extract_slice %all[0, 0, 0, 0] [$shape] [1, 1, 1, 1] : $T2 to $R0
  return %result : $R0
}
