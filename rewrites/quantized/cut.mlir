func.func @sum_in_blocks(%k: index, %trips: index, %start: $T2, %term: $T2) -> $T2 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %blocks = affine.apply affine_map<(n) -> (n floordiv $size)>(%trips)
  // A loop whose end is negative has no terms left.
  %left = affine.min affine_map<(n) -> (n mod $size, n)>(%trips)
  %most = scf.for %b = %c0 to %blocks step %c1 iter_args(%carried = %start) -> $T2 {
    %terms = whittle.lanes $size -> vector<${size}x$T2> {
    ^bb0(%l: index):
      %i = affine.apply affine_map<(b, l) -> (b * $size + l)>(%b, %l)
      %one = "template.at"(%term, %k, %i) : ($T2, index, index) -> $T2
      whittle.yield %one : $T2
    }
    %block = vector.reduction <add>, %terms fastmath<reassoc> : vector<${size}x$T2> into $T2
    %next = $add %carried, %block : $T2
    scf.yield %next : $T2
  } {$marks block = $size, kernel = "$kernel", arithmetic = "$arithmetic"}
  %total = scf.for %r = %c0 to %left step %c1 iter_args(%carried = %most) -> $T2 {
    %i = affine.apply affine_map<(b, r) -> (b * $size + r)>(%blocks, %r)
    %one = "template.at"(%term, %k, %i) : ($T2, index, index) -> $T2
    %next = $add %carried, %one : $T2
    scf.yield %next : $T2
  } {done, kernel = "$kernel", arithmetic = "terms"}
  return %total : $T2
}
