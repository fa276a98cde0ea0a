func.func @scales_from_panels(%rows: $T0) -> $T0 {
  %empty = tensor.empty() : tensor<${panels}x$[inner;${item}x]${panel}x$stored>
  %panels = linalg.generic {
      indexing_maps = [affine_map<(p, $[inner: d$index], l) -> (p * $panel + l, $[inner: d$index])>,
                       affine_map<(p, $[inner: d$index], l) -> (p, $[inner: d$index], l)>],
      iterator_types = ["parallel", $[inner: "parallel"], "parallel"]}
      ins(%rows : $T0) outs(%empty : tensor<${panels}x$[inner;${item}x]${panel}x$stored>) attrs = {whittle.evaluate} {
  ^bb0(%element: $E0, %old: $stored):
    %kept = $widen %element : $E0 to $stored
    linalg.yield %kept : $stored
  } -> tensor<${panels}x$[inner;${item}x]${panel}x$stored>
  %place = tensor.empty() : $T0
  %again = linalg.generic {
      indexing_maps = [affine_map<(n, $[inner: d$index]) -> (n floordiv $panel, $[inner: d$index], n mod $panel)>,
                       affine_map<(n, $[inner: d$index]) -> (n, $[inner: d$index])>],
      iterator_types = ["parallel", $[inner: "parallel"]]}
      ins(%panels : tensor<${panels}x$[inner;${item}x]${panel}x$stored>) outs(%place : $T0) {
  ^bb0(%kept: $stored, %old: $E0):
    %element = $narrow %kept : $stored to $E0
    linalg.yield %element : $E0
  } -> $T0
  return %again : $T0
}

// A plane of `item` bits starts at the bit of the code that the wider planes leave.
func.func @codes_from_panels(%codes: $T0) -> $T0 {
  %flat = tensor.collapse_shape %codes [[0], [$[inner: ${index + 1}]]] : $T0 into tensor<${rows}x${depth}x$E0>
  $[planes;
  %words$index = "template.pack_plane"(%flat) {panel = $panel, panels = ${rows floordiv panel}, bits = $item, flip = $flip,
      from = ${W0 - W0 mod (2 * item)}, terms = ${32 floordiv item}, words = ${(depth * item) floordiv 32}}
      : (tensor<${rows}x${depth}x$E0>) -> tensor<${rows floordiv panel}x${(depth * item) floordiv 32}x${panel}xi32>
  ]
  %place = tensor.empty() : $T0
  %again = linalg.generic {
      indexing_maps = [$[planes: affine_map<(n, $[inner: d$index]) -> (n floordiv $panel,
                           $[inner; (] 0 $[inner; * $item + d$index)] floordiv ${32 floordiv item}, n mod $panel)>],
                       affine_map<(n, $[inner: d$index]) -> (n, $[inner: d$index])>],
      iterator_types = ["parallel", $[inner: "parallel"]]}
      ins($[planes: %words$index] : $[planes: tensor<${rows floordiv panel}x${(depth * item) floordiv 32}x${panel}xi32>])
      outs(%place : $T0) {
  ^bb0($[planes: %word$index: i32], %old: $E0):
    %term = linalg.index $axes : index
    %byte0 = arith.constant 0 : i8
    $[masks; %mask$index = arith.constant $item : i32]
    $[planes;
    %first$index = "template.bit_of_term"(%term) {bits = $item} : (index) -> i32
    %from$index = arith.constant ${W0 - W0 mod (2 * item)} : i8
    %lowered$index = arith.shrui %word$index, %first$index : i32
    %field$index = arith.andi %lowered$index, %mask$index : i32
    %part$index = arith.trunci %field$index : i32 to i8
    %raised$index = arith.shli %part$index, %from$index : i8
    %byte${index + 1} = arith.ori %byte$index, %raised$index : i8
    ]
    %wide = arith.extui %byte$count : i8 to i32
    %flipped = arith.trunci %wide : i32 to i$W0
    %flip = arith.constant $flip : i$W0
    %bits = arith.xori %flipped, %flip : i$W0
    %code = arith.bitcast %bits : i$W0 to $E0
    linalg.yield %code : $E0
  } -> $T0
  return %again : $T0
}

func.func @bit_of_term(%term: index) -> i32 {
  %bit = affine.apply affine_map<(k) -> (k mod 4 * 8 + (k floordiv 4) mod ${8 floordiv bits} * $bits)>(%term)
  %amount = arith.index_castui %bit : index to i32
  return %amount : i32
}

func.func @pack_plane(%flat: $T0) -> $R0 {
  %parts = tensor.expand_shape %flat [[0, 1], [2, 3]] output_shape [$panels, $panel, $words, $terms]
      : $T0 into tensor<${panels}x${panel}x${words}x${terms}x$E0>
  %zero = arith.constant 0 : i32
  %empty = tensor.empty() : $R0
  %zeros = linalg.fill ins(%zero : i32) outs(%empty : $R0) -> $R0
  %packed = linalg.generic {
      indexing_maps = [affine_map<(p, l, w, k) -> (p, l, w, k)>, affine_map<(p, l, w, k) -> (p, w, l)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%parts : tensor<${panels}x${panel}x${words}x${terms}x$E0>) outs(%zeros : $R0) attrs = {whittle.evaluate} {
  ^bb0(%code: $E0, %word: i32):
    %term = linalg.index 3 : index
    %first = "template.bit_of_term"(%term) {bits = $bits} : (index) -> i32
    %above = arith.constant ${32 - from - bits} : i32
    %below = arith.constant ${32 - bits} : i32
    %integer = arith.bitcast %code : $E0 to i$W0
    %flip = arith.constant $flip : i$W0
    %flipped = arith.xori %integer, %flip : i$W0
    %wide = arith.extui %flipped : i$W0 to i32
    %at_top = arith.shli %wide, %above : i32
    %field = arith.shrui %at_top, %below : i32
    %placed = arith.shli %field, %first : i32
    %more = arith.ori %word, %placed : i32
    linalg.yield %more : i32
  } -> $R0
  return %packed : $R0
}
