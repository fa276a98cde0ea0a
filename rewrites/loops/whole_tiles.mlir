func.func @split_on_tiles(%row: index, %rows: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %fewest = arith.constant $fewest : index
  %are_enough = arith.cmpi sge, %rows, %fewest : index
  %rounded = affine.apply affine_map<(n) -> ((n floordiv $tile) * $tile)>(%rows)
  %whole = arith.select %are_enough, %rounded, %c0 : index
  %rest = arith.subi %rows, %whole : index
  // The minimum changes nothing, but shows later rules the bound.
  %left = affine.min affine_map<(n) -> (n, $fewest - 1)>(%rest)
  scf.for %r = %c0 to %whole step %c1 {
    "template.body"(%row, %row, %r) : (index, index, index) -> ()
  } {parallel, counted, whole_tiles = "$way"}
  scf.for %r = %c0 to %left step %c1 {
    %i = affine.apply affine_map<(r, whole) -> (whole + r)>(%r, %whole)
    "template.body"(%row, %row, %i) : (index, index, index) -> ()
  } {parallel}
  return
}
