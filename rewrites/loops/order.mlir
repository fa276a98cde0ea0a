func.func @swap_sums(%h: index, %outer_trips: index, %start: $T2, %k: index, %inner_trips: index,
                     %old: $T2, %next: $T2) -> $T2 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = scf.for %i = %c0 to %inner_trips step %c1 iter_args(%before = %start) -> $T2 {
    %after = scf.for %j = %c0 to %outer_trips step %c1 iter_args(%carried = %before) -> $T2 {
      %value = "template.at"(%next, %h, %j, %k, %i, %old, %carried)
          : ($T2, index, index, index, index, $T2, $T2) -> $T2
      scf.yield %value : $T2
    }
    scf.yield %after : $T2
  }
  return %total : $T2
}

func.func @reverse_sum(%k: index, %trips: index, %start: $T2, %old: $T2, %next: $T2) -> $T2 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = scf.for %i = %c0 to %trips step %c1 iter_args(%carried = %start) -> $T2 {
    %back = affine.apply affine_map<(i)[n] -> (n - 1 - i)>(%i)[%trips]
    %value = "template.at"(%next, %k, %back, %old, %carried) : ($T2, index, index, $T2, $T2) -> $T2
    scf.yield %value : $T2
  }
  return %total : $T2
}
