func.func @carry_sum(%k: index, %count: index, %loaded: $T2, %next: $T2, %buffer: $T4, %address: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = memref.load %buffer[%address] : $T4
  %total = scf.for %i = %c0 to %count step %c1 iter_args(%carried = %start) -> $T2 {
    %value = "template.at"(%next, %k, %i, %loaded, %carried) : ($T2, index, index, $T2, $T2) -> $T2
    scf.yield %value : $T2
  }
  memref.store %total, %buffer[%address] : $T4
  return
}

func.func @merge_sums(%g: index, %groups: index, %start: $T2, %k: index, %old: $T2, %next: $T2) -> $T2 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = affine.apply affine_map<(n) -> (n * $size)>(%groups)
  %total = scf.for %i = %c0 to %count step %c1 iter_args(%carried = %start) -> $T2 {
    %group = affine.apply affine_map<(i) -> (i floordiv $size)>(%i)
    %within = affine.apply affine_map<(i) -> (i mod $size)>(%i)
    %value = "template.at"(%next, %g, %group, %k, %within, %old, %carried)
        : ($T2, index, index, index, index, $T2, $T2) -> $T2
    scf.yield %value : $T2
  }
  return %total : $T2
}

func.func @merge_loops(%i: index, %rows: index, %j: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = affine.apply affine_map<(n) -> (n * $size)>(%rows)
  scf.for %t = %c0 to %count step %c1 {
    %row = affine.apply affine_map<(t) -> (t floordiv $size)>(%t)
    %column = affine.apply affine_map<(t) -> (t mod $size)>(%t)
    "template.body"(%j, %i, %row, %j, %column) : (index, index, index, index, index) -> ()
  } {parallel}
  return
}
