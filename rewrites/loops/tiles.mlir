func.func @tile_block(%row: index, %rows: index, %lane: index, %lanes: index, %k: index, %trips: index,
                      %start: $T6, %old: $T6, %next: $T6, %sum: $T6) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile_rows = arith.constant $tile_rows : index
  %slabs = affine.apply affine_map<(n) -> (n ceildiv $depth)>(%trips)
  %row_tiles = affine.apply affine_map<(n) -> (n floordiv $tile_rows)>(%rows)
  %lane_tiles = affine.apply affine_map<(n) -> (n floordiv $tile_lanes)>(%lanes)
  scf.for %slab = %c0 to %slabs step %c1 {
    %depth = affine.min affine_map<(s, n) -> ($depth, n - s * $depth)>(%slab, %trips)
    scf.for %rt = %c0 to %row_tiles step %c1 {
      scf.for %lt = %c0 to %lane_tiles step %c1 {
        scf.for %r = %c0 to %tile_rows step %c1 {
          whittle.lanes $tile_lanes {
          ^bb0(%l: index):
            %i = affine.apply affine_map<(t, r) -> (t * $tile_rows + r)>(%rt, %r)
            %j = affine.apply affine_map<(t, l) -> (t * $tile_lanes + l)>(%lt, %l)
            %first = "template.at"(%start, %row, %i, %lane, %j) : ($T6, index, index, index, index) -> $T6
            %total = scf.for %t = %c0 to %depth step %c1 iter_args(%carried = %first) -> $T6 {
              %term = affine.apply affine_map<(s, t) -> (s * $depth + t)>(%slab, %t)
              %value = "template.at"(%next, %row, %i, %lane, %j, %k, %term, %old, %carried)
                  : ($T6, index, index, index, index, index, index, $T6, $T6) -> $T6
              scf.yield %value : $T6
            }
            "template.body"(%lane, %row, %i, %lane, %j, %sum, %total)
                : (index, index, index, index, index, $T6, $T6) -> ()
            whittle.yield
          }
        } {jam, role = "tile_rows"}
      }
    }
  }
  return
}
