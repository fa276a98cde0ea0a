func.func @prefetch_stream(%buffer: $T0, %address: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %lines = arith.constant ${(count * W0 + 511) floordiv 512} : index
  scf.for %line = %c0 to %lines step %c1 {
    %later = affine.apply affine_map<(a, l) -> (a + ($bytes * 8 + l * 512) floordiv $W0)>(%address, %line)
    memref.prefetch %buffer[%later], read, locality<$level>, data : $T0
  } {unroll}
  return
}

func.func @at_later(%address: index, %i: index, %iterations: index) -> index {
  %next = affine.apply affine_map<(i, n) -> (i + n)>(%i, %iterations)
  %later = "template.at"(%address, %i, %next) : (index, index, index) -> index
  return %later : index
}

func.func @prefetch_share(%buffer: $T0, %address: index, %row: index, %step: index, %tile: index, %panel: index) {
  %c0 = arith.constant 0 : index
  %next = affine.apply affine_map<(p) -> (p + 1)>(%panel)
  %start = "template.at"(%address, %row, %c0, %step, %c0, %panel, %next)
      : (index, index, index, index, index, index, index) -> index
  %own = affine.apply affine_map<(at, t, s) -> (at + (t * $steps + s) * $share)>(%start, %tile, %step)
  "template.prefetch_stream"(%buffer, %own) {bytes = 0, count = $share, level = 2} : ($T0, index) -> ()
  return
}

func.func @prefetch_lines(%buffer: $T0, %address: index) {
  "template.prefetch_$way"(%buffer, %address) {lines = $lines, ahead = $ahead, pages = $pages, together = $together}
      : ($T0, index) -> ()
  return
}

func.func @prefetch_in_order(%buffer: $T0, %address: index) {
  "template.prefetch_stream"(%buffer, %address) {bytes = $ahead, count = ${lines * 512 floordiv W0}, level = 2} : ($T0, index) -> ()
  return
}

// As the address passes over some pages, the lines that are asked for pass over the next as many, side by
// side. Each call takes `together` of the pages, which divides `lines` and `pages`.
func.func @prefetch_pages(%buffer: $T0, %address: index) {
  %line = arith.constant ${512 floordiv W0} : index
  %unit = arith.constant ${(together * 512) floordiv W0} : index
  %turns = arith.constant ${pages floordiv together} : index
  %apart = arith.constant ${(together * 32768) floordiv W0} : index
  %window = arith.constant ${(pages * 32768) floordiv W0} : index
  %within = arith.remui %address, %window : index
  %start = arith.subi %address, %within : index
  %call = arith.divui %within, %unit : index
  %turn = arith.remui %call, %turns : index
  %round = arith.divui %call, %turns : index
  %page = arith.muli %turn, %apart : index
  %place = arith.muli %round, %line : index
  %offset = arith.addi %page, %place : index
  %first = arith.addi %start, %offset : index
  $[lines;
  %later$item = affine.apply affine_map<(at) ->
      (at + ${(ahead * 8 + (item mod together) * 32768 + (item floordiv together) * 512) floordiv W0})>(%first)
  memref.prefetch %buffer[%later$item], read, locality<2>, data : $T0
  ]
  return
}
