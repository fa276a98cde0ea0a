func.func @pack_filters(%filters: $T0) -> tensor<${count floordiv panel}x${depth}x${panel}xf32> {
  %empty = tensor.empty() : tensor<${count floordiv panel}x${depth}x${panel}xf32>
  %panels = linalg.generic {
      indexing_maps = [affine_map<(p, k, l) -> (p * $panel + l, k floordiv ${height * width},
                                                (k floordiv $width) mod $height, k mod $width)>,
                       affine_map<(p, k, l) -> (p, k, l)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%filters : $T0) outs(%empty : tensor<${count floordiv panel}x${depth}x${panel}xf32>) {
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  } -> tensor<${count floordiv panel}x${depth}x${panel}xf32>
  return %panels : tensor<${count floordiv panel}x${depth}x${panel}xf32>
}

func.func @convolve_by_panels(%x: $T0, %panels: $T1, %init: $T2) -> $T2 {
  %start = tensor.collapse_shape %init [[0], [1], [2, 3]] : $T2 into tensor<${batch}x${count}x${positions}xf32>
  %sums = linalg.generic {
      indexing_maps = [affine_map<(b, p, f, k) -> (b, k floordiv ${height * width},
                           (p floordiv $across) * $down + ((k floordiv $width) mod $height) * $gap_down,
                           (p mod $across) * $right + (k mod $width) * $gap_right)>,
                       affine_map<(b, p, f, k) -> (f floordiv $panel, k, f mod $panel)>,
                       affine_map<(b, p, f, k) -> (b, f, p)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%x, %panels : $T0, $T1) outs(%start : tensor<${batch}x${count}x${positions}xf32>) {
  ^bb0(%element: f32, %weight: f32, %sum: f32):
    %term = arith.mulf %element, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<${batch}x${count}x${positions}xf32>
  %result = tensor.expand_shape %sums [[0], [1], [2, 3]] output_shape [$shape]
      : tensor<${batch}x${count}x${positions}xf32> into $T2
  return %result : $T2
}
