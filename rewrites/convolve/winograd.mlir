// U[4 i + j] = (G w G^T)[i, j], in panels. It is summed in f64, and so rounded once.
func.func @transform_filters(%filters: $T0) -> tensor<16x${count floordiv panel}x${channels}x${panel}xf32> {
  %g = arith.constant dense<[[1.0, 0.0, 0.0], [0.5, 0.5, 0.5], [-0.5, 0.5, -0.5], [0.0, 0.0, 1.0]]> : tensor<4x3xf64>
  %empty = tensor.empty() : tensor<16x${count floordiv panel}x${channels}x${panel}xf32>
  %panels = linalg.generic {
      indexing_maps = [$[nine: affine_map<(e, p, c, l) -> (p * $panel + l, c, ${item floordiv 3}, ${item mod 3})>],
                       $[three: affine_map<(e, p, c, l) -> (e floordiv 4, $item)>],
                       $[three: affine_map<(e, p, c, l) -> (e mod 4, $item)>],
                       affine_map<(e, p, c, l) -> (e, p, c, l)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins($[nine: %filters], $[three: %g, %g] : $[nine: $T0], $[three: tensor<4x3xf64>, tensor<4x3xf64>])
      outs(%empty : tensor<16x${count floordiv panel}x${channels}x${panel}xf32>) {
  ^bb0($[nine: %weight$item: f32], $[three: %left$item: f64], $[three: %right$item: f64], %old: f32):
    %sum0 = arith.constant 0.0 : f64
    $[nine;
    %wide$item = arith.extf %weight$item : f32 to f64
    %factor$item = arith.mulf %left${item floordiv 3}, %right${item mod 3} : f64
    %term$item = arith.mulf %wide$item, %factor$item : f64
    %sum${item + 1} = arith.addf %sum$item, %term$item : f64
    ]
    %rounded = arith.truncf %sum9 : f64 to f32
    linalg.yield %rounded : f32
  } -> tensor<16x${count floordiv panel}x${channels}x${panel}xf32>
  return %panels : tensor<16x${count floordiv panel}x${channels}x${panel}xf32>
}

// The sign is 1 or -1, so this is exact but for the addition.
func.func @add_signed(%first: f32, %sign: f32, %second: f32) -> f32 {
  %signed = arith.mulf %sign, %second fastmath<contract> : f32
  %sum = arith.addf %first, %signed fastmath<contract> : f32
  return %sum : f32
}

// Along one axis, element i of a transformed square is d[first] + sign * d[second]:
// d0 - d2, d1 + d2, d1 - d2 and d1 - d3.
func.func @pair_in_square(%i: index) -> (index, index, f32) {
  %c1 = arith.constant 1 : index
  %plus = arith.constant 1.0 : f32
  %minus = arith.constant -1.0 : f32
  %first = affine.apply affine_map<(i) -> ((i + 2) floordiv 3)>(%i)
  %second = affine.apply affine_map<(i) -> (i floordiv 3 + 2)>(%i)
  %adds = arith.cmpi eq, %i, %c1 : index
  %sign = arith.select %adds, %plus, %minus : f32
  return %first, %second, %sign : index, index, f32
}

// Fills %room with the squares of image %b from row %top of them on. Each of the 16 elements of a transformed
// square has a product of its own, which takes its activations while they are in the nearest cache.
func.func @convolve_squares(%x: $T0, %panels: $T1, %b: index, %top: index, %room: $T4) -> $T4 {
  %zero = arith.constant 0.0 : f32
  %sixteen = arith.constant 16 : index
  %none = tensor.empty() : tensor<16x${rows * across}x${count}xf32>
  %products = scf.forall (%e) in (%sixteen) shared_outs(%all = %none) -> tensor<16x${rows * across}x${count}xf32> {
    %i = affine.apply affine_map<(e) -> (e floordiv 4)>(%e)
    %j = affine.apply affine_map<(e) -> (e mod 4)>(%e)
    %i0, %i1, %down = "template.pair_in_square"(%i) : (index) -> (index, index, f32)
    %j0, %j1, %right = "template.pair_in_square"(%j) : (index) -> (index, index, f32)
    $[four;
    %row$item = affine.apply affine_map<(top, i) -> (2 * top + i)>(%top, %i${item floordiv 2})
    %corner$item = tensor.extract_slice %x[%b, %row$item, %j${item mod 2}, 0] [1, $rows, $across, $channels] [1, 2, 2, 1]
        : $T0 to tensor<${rows}x${across}x${channels}xf32>
    ]
    %empty = tensor.empty() : tensor<${rows}x${across}x${channels}xf32>
    %mixed = linalg.generic {
        indexing_maps = [$[four: affine_map<(r, s, c) -> (r, s, c)>], affine_map<(r, s, c) -> (r, s, c)>],
        iterator_types = ["parallel", "parallel", "parallel"]}
        ins($[four: %corner$item] : $[four: tensor<${rows}x${across}x${channels}xf32>])
        outs(%empty : tensor<${rows}x${across}x${channels}xf32>) {
    ^bb0($[four: %d$item: f32], %old: f32):
      %upper = "template.add_signed"(%d0, %right, %d1) : (f32, f32, f32) -> f32
      %lower = "template.add_signed"(%d2, %right, %d3) : (f32, f32, f32) -> f32
      %both = "template.add_signed"(%upper, %down, %lower) : (f32, f32, f32) -> f32
      linalg.yield %both : f32
    } -> tensor<${rows}x${across}x${channels}xf32>
    %flat = tensor.collapse_shape %mixed [[0, 1], [2]]
        : tensor<${rows}x${across}x${channels}xf32> into tensor<${rows * across}x${channels}xf32>
    %weights = tensor.extract_slice %panels[%e, 0, 0, 0] [1, ${count floordiv panel}, $channels, $panel] [1, 1, 1, 1]
        : $T1 to tensor<${count floordiv panel}x${channels}x${panel}xf32>
    %place = tensor.extract_slice %all[%e, 0, 0] [1, ${rows * across}, $count] [1, 1, 1]
        : tensor<16x${rows * across}x${count}xf32> to tensor<${rows * across}x${count}xf32>
    %start = linalg.fill ins(%zero : f32) outs(%place : tensor<${rows * across}x${count}xf32>)
        -> tensor<${rows * across}x${count}xf32>
    %sums = linalg.generic {
        indexing_maps = [affine_map<(t, f, c) -> (t, c)>, affine_map<(t, f, c) -> (f floordiv $panel, c, f mod $panel)>,
                         affine_map<(t, f, c) -> (t, f)>],
        iterator_types = ["parallel", "parallel", "reduction"]}
        ins(%flat, %weights : tensor<${rows * across}x${channels}xf32>, tensor<${count floordiv panel}x${channels}x${panel}xf32>)
        outs(%start : tensor<${rows * across}x${count}xf32>) {
    ^bb0(%element: f32, %weight: f32, %sum: f32):
      %term = arith.mulf %element, %weight : f32
      %next = arith.addf %sum, %term : f32
      linalg.yield %next : f32
    } -> tensor<${rows * across}x${count}xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %sums into %all[%e, 0, 0] [1, ${rows * across}, $count] [1, 1, 1]
          : tensor<${rows * across}x${count}xf32> into tensor<16x${rows * across}x${count}xf32>
    }
  }
  // Along one axis, the two results are m0 + (m1 + m2) and m1 - (m2 + m3).
  %plus = arith.constant 1.0 : f32
  %minus = arith.constant -1.0 : f32
  %c0 = arith.constant 0 : index
  %squares = linalg.generic {
      indexing_maps = [$[nine: affine_map<(r, i, s, j, f) -> (4 * (i + ${item floordiv 3}) + j + ${item mod 3}, r * $across + s, f)>],
                       affine_map<(r, i, s, j, f) -> (r, i, s, j, f)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
      ins($[nine: %products] : $[nine: tensor<16x${rows * across}x${count}xf32>]) outs(%room : $T4) {
  ^bb0($[nine: %m$item: f32], %old: f32):
    %i = linalg.index 1 : index
    %j = linalg.index 3 : index
    %is_upper = arith.cmpi eq, %i, %c0 : index
    %is_left = arith.cmpi eq, %j, %c0 : index
    %down = arith.select %is_upper, %plus, %minus : f32
    %right = arith.select %is_left, %plus, %minus : f32
    $[three;
    %pair$item = arith.addf %m${3 * item + 1}, %m${3 * item + 2} : f32
    %row$item = "template.add_signed"(%m${3 * item}, %right, %pair$item) : (f32, f32, f32) -> f32
    ]
    %pair = arith.addf %row1, %row2 : f32
    %result = "template.add_signed"(%row0, %down, %pair) : (f32, f32, f32) -> f32
    linalg.yield %result : f32
  } -> $T4
  return %squares : $T4
}

func.func @squares_at_once(%x: $T0, %panels: $T1, %room: $T2) -> $T2 {
  %c0 = arith.constant 0 : index
  %squares = "template.convolve_squares"(%x, %panels, %c0, %c0, %room)
      {rows = $rows, across = $across, channels = $channels, count = $count, panel = $panel, three = 3, four = 4, nine = 9}
      : ($T0, $T1, index, index, $T2) -> $T2
  return %squares : $T2
}

func.func @squares_in_blocks(%x: $T0, %panels: $T1, %room: $T2) -> $T2 {
  %blocks = arith.constant ${batch * (down floordiv rows)} : index
  %squares = scf.forall (%n) in (%blocks) shared_outs(%all = %room) -> $T2 {
    %first = affine.apply affine_map<(n) -> (n * $rows)>(%n)
    %b = affine.apply affine_map<(n) -> ((n * $rows) floordiv $down)>(%n)
    %top = affine.apply affine_map<(n) -> ((n * $rows) mod $down)>(%n)
    %place = tensor.extract_slice %all[%first, 0, 0, 0, 0] [$rows, 2, $across, 2, $count] [1, 1, 1, 1, 1]
        : $T2 to tensor<${rows}x2x${across}x2x${count}xf32>
    %block = "template.convolve_squares"(%x, %panels, %b, %top, %place)
        {rows = $rows, across = $across, channels = $channels, count = $count, panel = $panel, three = 3, four = 4, nine = 9}
        : ($T0, $T1, index, index, tensor<${rows}x2x${across}x2x${count}xf32>) -> tensor<${rows}x2x${across}x2x${count}xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %block into %all[%first, 0, 0, 0, 0] [$rows, 2, $across, 2, $count] [1, 1, 1, 1, 1]
          : tensor<${rows}x2x${across}x2x${count}xf32> into $T2
    }
  }
  return %squares : $T2
}

// Gives the sums with their channels last. An odd side gets one more row or column, which is dropped again.
func.func @convolve_by_squares(%x: $T0, %panels: $T1) -> $R0 {
  %zero = arith.constant 0.0 : f32
  %even = "template.pad_evenly"(%x, %zero) {low = array<i64: 0, 0, 0, 0>, high = array<i64: 0, ${height mod 2}, ${width mod 2}, 0>}
      : ($T0, f32) -> tensor<${batch}x${2 * down + 2}x${2 * across + 2}x${channels}xf32>
  %room = tensor.empty() : tensor<${batch * down}x2x${across}x2x${count}xf32>
  %squares = "template.$way"(%even, %panels, %room)
      {batch = $batch, down = $down, rows = $rows, across = $across, channels = $channels, count = $count, panel = $panel}
      : (tensor<${batch}x${2 * down + 2}x${2 * across + 2}x${channels}xf32>, $T1, tensor<${batch * down}x2x${across}x2x${count}xf32>)
      -> tensor<${batch * down}x2x${across}x2x${count}xf32>
  %lines = tensor.collapse_shape %squares [[0, 1], [2, 3], [4]]
      : tensor<${batch * down}x2x${across}x2x${count}xf32> into tensor<${batch * down * 2}x${2 * across}x${count}xf32>
  %images = tensor.expand_shape %lines [[0, 1], [2], [3]] output_shape [$batch, ${2 * down}, ${2 * across}, $count]
      : tensor<${batch * down * 2}x${2 * across}x${count}xf32> into tensor<${batch}x${2 * down}x${2 * across}x${count}xf32>
  %sums = tensor.extract_slice %images[0, 0, 0, 0] [$batch, $height, $width, $count] [1, 1, 1, 1]
      : tensor<${batch}x${2 * down}x${2 * across}x${count}xf32> to $R0
  return %sums : $R0
}

func.func @add_images(%sums: $T0, %init: $T0) -> $T0 {
  %empty = tensor.empty() : $T0
  %result = linalg.generic {
      indexing_maps = [affine_map<(b, c, r, s) -> (b, c, r, s)>, affine_map<(b, c, r, s) -> (b, c, r, s)>,
                       affine_map<(b, c, r, s) -> (b, c, r, s)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%sums, %init : $T0, $T0) outs(%empty : $T0) {
  ^bb0(%sum: f32, %start: f32, %old: f32):
    %total = arith.addf %start, %sum : f32
    linalg.yield %total : f32
  } -> $T0
  return %result : $T0
}
