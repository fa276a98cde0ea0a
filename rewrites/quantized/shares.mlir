func.func @sum_in_pairs(%k: index, %start: $T1, %old: $T1, %next: $T1) -> $T1 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %nothing = arith.constant -0.0 : $T1
  %pairs = arith.constant ${trips floordiv 2} : index
  %total = scf.for %i = %c0 to %pairs step %c1 iter_args(%before = %start) -> $T1 {
    %pair = scf.for %j = %c0 to %c2 step %c1 iter_args(%carried = %nothing) -> $T1 {
      %block = affine.apply affine_map<(i, j) -> (i * 2 + j)>(%i, %j)
      %value = "template.at"(%next, %k, %block, %old, %carried) : ($T1, index, index, $T1, $T1) -> $T1
      scf.yield %value : $T1
    } {peel}
    %after = arith.addf %before, %pair : $T1
    scf.yield %after : $T1
  } {records, block = ${size * 2}, kernel = "$kernel", arithmetic = "$arithmetic"}
  return %total : $T1
}

func.func @element_at(%all: $T0, %i: index) -> $E0 {
  %one = vector.extract %all[%i] : $E0 from $T0
  return %one : $E0
}
