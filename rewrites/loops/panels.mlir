func.func @block_product(%row: index, %rows: index, %lane: index, %lanes: index, %start: $T4, %sum: $T4,
                         %k: index, %depth: index, %old: $T4, %next: $T4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %lane_blocks = affine.apply affine_map<(n) -> (n ceildiv $block_lanes)>(%lanes)
  %row_blocks = affine.apply affine_map<(n) -> (n ceildiv $block_rows)>(%rows)
  %last_lane = affine.apply affine_map<(n) -> (n - 1)>(%lanes)
  scf.for %lb = %c0 to %lane_blocks step %c1 {
    %real_lanes = affine.min affine_map<(b, n) -> ($block_lanes, n - b * $block_lanes)>(%lb, %lanes)
    %padded_lanes = affine.apply affine_map<(n) -> ((n ceildiv $tile_lanes) * $tile_lanes)>(%real_lanes)
    scf.for %rb = %c0 to %row_blocks step %c1 {
      %real_rows = affine.min affine_map<(b, n) -> ($block_rows, n - b * $block_rows)>(%rb, %rows)
      %padded_rows = affine.apply affine_map<(n) -> ((n ceildiv $tile_rows) * $tile_rows)>(%real_rows)
      %sums = memref.alloc() {alignment = 64} : memref<${block_rows * block_lanes}x$T4>

      scf.for %r = %c0 to %padded_rows step %c1 {
        scf.for %l = %c0 to %padded_lanes step %c1 {
          %i = affine.min affine_map<(b, r, n) -> (b * $block_rows + r, n - 1)>(%rb, %r, %rows)
          %padded = affine.apply affine_map<(b, l) -> (b * $block_lanes + l)>(%lb, %l)
          %j = arith.minsi %padded, %last_lane {$lanes_lie} : index
          %first = "template.at"(%start, %row, %i, %lane, %j) : ($T4, index, index, index, index) -> $T4
          %place = affine.apply affine_map<(r, l) -> (r * $block_lanes + l)>(%r, %l)
          memref.store %first, %sums[%place] : memref<${block_rows * block_lanes}x$T4>
        } {parallel}
      } {parallel}

      scf.for %r = %c0 to %padded_rows step %c1 {
        scf.for %l = %c0 to %padded_lanes step %c1 {
          %i = affine.min affine_map<(b, r, n) -> (b * $block_rows + r, n - 1)>(%rb, %r, %rows)
          %padded = affine.apply affine_map<(b, l) -> (b * $block_lanes + l)>(%lb, %l)
          %j = arith.minsi %padded, %last_lane {$lanes_lie} : index
          %place = affine.apply affine_map<(r, l) -> (r * $block_lanes + l)>(%r, %l)
          %first = memref.load %sums[%place] : memref<${block_rows * block_lanes}x$T4>
          %total = scf.for %t = %c0 to %depth step %c1 iter_args(%carried = %first) -> $T4 {
            %value = "template.at"(%next, %row, %i, %lane, %j, %k, %t, %old, %carried)
                : ($T4, index, index, index, index, index, index, $T4, $T4) -> $T4
            scf.yield %value : $T4
          } {kernel = "panel", arithmetic = "$arithmetic"}
          memref.store %total, %sums[%place] : memref<${block_rows * block_lanes}x$T4>
        } {role = "block_lanes", tile = $tile_lanes, depth = $block_depth}
      } {tile = $tile_rows}

      scf.for %r = %c0 to %real_rows step %c1 {
        scf.for %l = %c0 to %real_lanes step %c1 {
          %i = affine.apply affine_map<(b, r) -> (b * $block_rows + r)>(%rb, %r)
          %j = affine.apply affine_map<(b, l) -> (b * $block_lanes + l)>(%lb, %l)
          %place = affine.apply affine_map<(r, l) -> (r * $block_lanes + l)>(%r, %l)
          %total = memref.load %sums[%place] : memref<${block_rows * block_lanes}x$T4>
          "template.body"(%lane, %row, %i, %lane, %j, %sum, %total)
              : (index, index, index, index, index, $T4, $T4) -> ()
        } {parallel}
      } {parallel}
      memref.dealloc %sums : memref<${block_rows * block_lanes}x$T4>
    } {parallel, role = "row_blocks"}
  }
  return
}
