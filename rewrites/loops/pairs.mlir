func.func @pair_of_terms(%term: bf16, %k: index, %pair: index) -> i32 {
  %c16 = arith.constant 16 : i32
  %even = affine.apply affine_map<(p) -> (p * 2)>(%pair)
  %odd = affine.apply affine_map<(p) -> (p * 2 + 1)>(%pair)
  %first = "template.at"(%term, %k, %even) : (bf16, index, index) -> bf16
  %second = "template.at"(%term, %k, %odd) : (bf16, index, index) -> bf16
  %first_bits = arith.bitcast %first : bf16 to i16
  %second_bits = arith.bitcast %second : bf16 to i16
  %low = arith.extui %first_bits : i16 to i32
  %wide = arith.extui %second_bits : i16 to i32
  %high = arith.shli %wide, %c16 : i32
  %word = arith.ori %low, %high : i32
  return %word : i32
}

func.func @sum_in_pairs(%k: index, %trips: index, %start: f32, %x: f32, %weight: bf16) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pairs = affine.apply affine_map<(n) -> (n floordiv 2)>(%trips)
  // A loop whose end is negative has no terms left.
  %left = affine.min affine_map<(n) -> (n mod 2, n)>(%trips)
  %most = scf.for %p = %c0 to %pairs step %c1 iter_args(%carried = %start) -> f32 {
    %own = "template.at"(%x, %k, %p) : (f32, index, index) -> f32
    %rounded = arith.truncf %own : f32 to bf16
    %xs = "template.pair_of_terms"(%rounded, %p, %p) : (bf16, index, index) -> i32
    %weights = "template.pair_of_terms"(%weight, %k, %p) : (bf16, index, index) -> i32
    %next = whittle.pair_fma %xs, %weights, %carried : i32, f32
    scf.yield %next : f32
  } {kernel = "panel", arithmetic = "terms"}
  %total = scf.for %r = %c0 to %left step %c1 iter_args(%carried = %most) -> f32 {
    %last = affine.apply affine_map<(n, r) -> (n * 2 + r)>(%pairs, %r)
    %own = "template.at"(%x, %k, %last) : (f32, index, index) -> f32
    %narrow = "template.at"(%weight, %k, %last) : (bf16, index, index) -> bf16
    %wide = arith.extf %narrow : bf16 to f32
    %term = arith.mulf %own, %wide : f32
    %next = arith.addf %carried, %term : f32
    scf.yield %next : f32
  } {done, kernel = "panel", arithmetic = "terms"}
  return %total : f32
}
