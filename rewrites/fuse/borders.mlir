func.func @fill_strip(%number: $T0, %whole: $T1) -> $T1 {
  %strip = tensor.extract_slice %whole[0, $top, $left, 0] [$batch, $rows, $columns, $depth] [1, 1, 1, 1]
      : $T1 to tensor<${batch}x${rows}x${columns}x${depth}x$T0>
  %filled = "template.fill"(%number, %strip)
      : ($T0, tensor<${batch}x${rows}x${columns}x${depth}x$T0>) -> tensor<${batch}x${rows}x${columns}x${depth}x$T0>
  %result = tensor.insert_slice %filled into %whole[0, $top, $left, 0] [$batch, $rows, $columns, $depth] [1, 1, 1, 1]
      : tensor<${batch}x${rows}x${columns}x${depth}x$T0> into $T1
  return %result : $T1
}

// Leaves unset the positions inside the border. An empty strip starts at 0, as none may start at the end.
func.func @fill_border(%number: $T0) -> $R0 {
  %empty = tensor.empty() : $R0
  %above = "template.fill_strip"(%number, %empty)
      {batch = $batch, depth = $depth, top = 0, left = 0, rows = $top, columns = $width} : ($T0, $R0) -> $R0
  %below = "template.fill_strip"(%number, %above)
      {batch = $batch, depth = $depth, top = ${(top + rows) mod height}, left = 0, rows = ${height - top - rows}, columns = $width} : ($T0, $R0) -> $R0
  %before = "template.fill_strip"(%number, %below)
      {batch = $batch, depth = $depth, top = $top, left = 0, rows = $rows, columns = $left} : ($T0, $R0) -> $R0
  %after = "template.fill_strip"(%number, %before)
      {batch = $batch, depth = $depth, top = $top, left = ${(left + columns) mod width}, rows = $rows, columns = ${width - left - columns}}
      : ($T0, $R0) -> $R0
  return %after : $R0
}

func.func @inside_border(%whole: $T0) -> $R0 {
  %inside = tensor.extract_slice %whole[$low] [$sizes] [1, 1, 1, 1] : $T0 to $R0
  return %inside : $R0
}
