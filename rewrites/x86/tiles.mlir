func.func @multiply_tiles(%row: index, %lane: index, %k: index, %depth: index, %sums: $T4, %sum_at: index,
                          %rows: $T6, %row_at: index, %lanes: $T8, %lane_at: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sums_pitch = arith.constant $sums_pitch : index
  %row_pitch = arith.constant $row_pitch : index
  %lane_pitch = arith.constant 64 : index
  %steps = affine.apply affine_map<(n) -> (n floordiv 32)>(%depth)
  %corner = "template.at"(%sum_at, %row, %c0, %lane, %c0) : (index, index, index, index, index) -> index
  $[tiles;
  %place$item = affine.apply affine_map<(at) -> (at + ${(item floordiv 2) * 16 * sums_pitch + (item mod 2) * 16})>(%corner)
  ]
  $[loaded; %first$item = amx.tile_load %sums[%place$item], %sums_pitch : $T4 into !amx.tile<16x16xf32>
  ]
  $[cleared; %first$item = amx.tile_zero : !amx.tile<16x16xf32>
  ]
  %totals:4 = scf.for %s = %c0 to %steps step %c1 iter_args($[tiles: %old$item = %first$item])
      -> ($[tiles: !amx.tile<16x16xf32>]) {
    %t = affine.apply affine_map<(s) -> (s * 32)>(%s)
    %top = "template.at"(%row_at, %row, %c0, %k, %t) : (index, index, index, index, index) -> index
    %left = "template.at"(%lane_at, %lane, %c0, %k, %t) : (index, index, index, index, index) -> index
    %bottom = affine.apply affine_map<(at) -> (at + ${16 * row_pitch})>(%top)
    %right = affine.apply affine_map<(at) -> (at + 32)>(%left)
    %a0 = amx.tile_load %rows[%top], %row_pitch : $T6 into !amx.tile<16x32xbf16>
    %b0 = amx.tile_load %lanes[%left], %lane_pitch : $T8 into !amx.tile<16x32xbf16>
    %b1 = amx.tile_load %lanes[%right], %lane_pitch : $T8 into !amx.tile<16x32xbf16>
    %a1 = amx.tile_load %rows[%bottom], %row_pitch : $T6 into !amx.tile<16x32xbf16>
    // The sums' places are fetched while they are worked out, four rows in each step.
    $[cleared;
    %wanted$item = affine.apply affine_map<(at, s) -> (at + (s mod 8 * 4 + $item) * $sums_pitch)>(%corner, %s)
    "template.prefetch_stream"(%sums, %wanted$item) {bytes = 0, count = 32, level = 3} : ($T4, index) -> ()
    ]
    $[tiles;
    %new$item = amx.tile_mulf %a${item floordiv 2}, %b${item mod 2}, %old$item
        : !amx.tile<16x32xbf16>, !amx.tile<16x32xbf16>, !amx.tile<16x16xf32>
    ]
    scf.yield $[tiles: %new$item] : $[tiles: !amx.tile<16x16xf32>]
  } {done, matrix}
  $[tiles;
  amx.tile_store %sums[%place$item], %totals#$item, %sums_pitch : $T4, !amx.tile<16x16xf32>
  ]
  return
}

func.func @join_tile_loops(%steps: index, $[tiles: %start$item: $T1], %i: index, $[tiles: %a$item: $T1],
                           %j: index, $[tiles: %b$item: $T1]) -> ($[tiles: $T1]) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %totals:4 = scf.for %s = %c0 to %steps step %c1 iter_args($[tiles: %old$item = %start$item]) -> ($[tiles: $T1]) {
    %part:4 = "template.body"(%i, %i, %s, $[tiles: %a$item, %old$item])
        : (index, index, index, $[tiles: $T1, $T1]) -> ($[tiles: $T1])
    %new:4 = "template.body"(%j, %j, %s, $[tiles: %b$item, %part#$item])
        : (index, index, index, $[tiles: $T1, $T1]) -> ($[tiles: $T1])
    scf.yield $[tiles: %new#$item] : $[tiles: $T1]
  } {done, matrix}
  return $[tiles: %totals#$item] : $[tiles: $T1]
}
