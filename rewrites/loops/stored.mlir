// With no loop over rows, `row` is the outputs' index, whose later substitute holds.
func.func @block_stored(%row: index, %rows: index, %output: index, %outputs: index, %start: f32, %k: index,
                        %steps: index, %old: f32, %next: f32, %result: $T9, %address: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %panel = arith.constant $panel : index
  %slab = arith.constant $slab : index
  %row_blocks = affine.apply affine_map<(n) -> (n ceildiv $block_rows)>(%rows)
  %slabs = affine.apply affine_map<(n) -> (n floordiv $slab)>(%steps)
  %panels = affine.apply affine_map<(n) -> (n floordiv $panel)>(%outputs)
  scf.for %rb = %c0 to %row_blocks step %c1 {
    %count = affine.min affine_map<(b, n) -> ($block_rows, n - b * $block_rows)>(%rb, %rows)
    scf.for %s = %c0 to %slabs step %c1 {
      %is_first = arith.cmpi eq, %s, %c0 : index
      scf.for %p = %c0 to %panels step %c1 {
        // What is decoded for a panel goes before this loop.
        scf.for %once = %c0 to %c1 step %c1 {
          scf.for %r = %c0 to %count step %c1 {
            scf.for %l = %c0 to %panel step %c1 {
              %i = affine.apply affine_map<(b, r) -> (b * $block_rows + r)>(%rb, %r)
              %j = affine.apply affine_map<(p, l) -> (p * $panel + l)>(%p, %l)
              %place = "template.at"(%address, %row, %i, %output, %j) : (index, index, index, index, index) -> index
              %fresh = "template.at"(%start, %row, %i, %output, %j) : (f32, index, index, index, index) -> f32
              %so_far = memref.load %result[%place] : $T9
              %first = arith.select %is_first, %fresh, %so_far : f32
              %total = scf.for %t = %c0 to %slab step %c1 iter_args(%carried = %first) -> f32 {
                %step = affine.apply affine_map<(s, t) -> (s * $slab + t)>(%s, %t)
                %value = "template.at"(%next, %row, %i, %output, %j, %k, %step, %old, %carried)
                    : (f32, index, index, index, index, index, index, f32, f32) -> f32
                scf.yield %value : f32
              } {kernel = "stored", arithmetic = "$arithmetic"}
              memref.store %total, %result[%place] : $T9
            } {role = "block_lanes", tile = $tile_lanes, depth = $slab}
          } {role = "stored_rows", tile = $tile_rows, last_tile = $last_tile}
        }
      } {parallel, streamed, role = "stored_panels"}
    }
  } {$[shares_rows; parallel, done]}
  return
}

func.func @whole_and_ragged(%row: index, %rows: index, %lane: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %panel = arith.constant $panel : index
  %whole = affine.apply affine_map<(n) -> ((n floordiv $tile_rows) * $tile_rows)>(%rows)
  %left = affine.apply affine_map<(n) -> (n mod $tile_rows * $may_be_ragged)>(%rows)
  scf.for %r = %c0 to %whole step %c1 {
    scf.for %l = %c0 to %panel step %c1 {
      "template.body"(%lane, %row, %r, %lane, %l) : (index, index, index, index, index) -> ()
    } {role = "block_lanes", tile = $tile_lanes, depth = $depth}
  } {tile = $tile_rows}
  scf.for %r = %c0 to %left step %c1 {
    scf.for %l = %c0 to %panel step %c1 {
      %i = affine.apply affine_map<(r, whole) -> (whole + r)>(%r, %whole)
      "template.body"(%lane, %row, %i, %lane, %l) : (index, index, index, index, index) -> ()
    } {role = "block_lanes", tile = $last_lanes, depth = $depth}
  } {tile = $last_tile}
  return
}
