func.func @sum_in_lanes(%k: index, %trips: index, %start: $T2, %old: $T2, %next: $T2, %neutral: $T2) -> $T2 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = affine.apply affine_map<(n) -> (n floordiv ${width * copies})>(%trips)
  // A loop whose end is negative has no terms left.
  %left = affine.min affine_map<(n) -> (n mod ${width * copies}, n)>(%trips)
  %copies = arith.constant $copies : index
  %neutrals = vector.broadcast %neutral : $T2 to vector<${width}x$T2>
  %partials = scf.for %t = %c0 to %steps step %c1 iter_args(%carried = %neutrals) -> vector<${width}x$T2> {
    %stepped = scf.for %c = %c0 to %copies step %c1 iter_args(%sums = %carried) -> vector<${width}x$T2> {
      %nexts = whittle.lanes $width -> vector<${width}x$T2> {
      ^bb0(%l: index):
        %i = affine.apply affine_map<(t, c, l) -> ((t * $copies + c) * $width + l)>(%t, %c, %l)
        %own = whittle.lane %sums[%l] : vector<${width}x$T2> -> $T2
        %one = "template.at"(%next, %k, %i, %old, %own) : ($T2, index, index, $T2, $T2) -> $T2
        whittle.yield %one : $T2
      }
      scf.yield %nexts : vector<${width}x$T2>
    } {peel}
    scf.yield %stepped : vector<${width}x$T2>
  }
  %most = vector.reduction $kind, %partials, %start fastmath<reassoc> : vector<${width}x$T2> into $T2
  %total = scf.for %r = %c0 to %left step %c1 iter_args(%carried = %most) -> $T2 {
    %i = affine.apply affine_map<(t, r) -> (t * ${width * copies} + r)>(%steps, %r)
    %one = "template.at"(%next, %k, %i, %old, %carried) : ($T2, index, index, $T2, $T2) -> $T2
    scf.yield %one : $T2
  } {$rest, kernel = "$kernel", arithmetic = "$arithmetic"}
  return %total : $T2
}

func.func @peel_last(%k: index, %start: $T1, %old: $T1, %next: $T1) -> $T1 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = arith.constant ${trips - 1} : index
  %most = scf.for %i = %c0 to %last step %c1 iter_args(%carried = %start) -> $T1 {
    %value = "template.at"(%next, %k, %i, %old, %carried) : ($T1, index, index, $T1, $T1) -> $T1
    scf.yield %value : $T1
  } {peel}
  %all = "template.at"(%next, %k, %last, %old, %most) : ($T1, index, index, $T1, $T1) -> $T1
  return %all : $T1
}

func.func @loop_in_lanes(%index: index, %trips: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = affine.apply affine_map<(n) -> (n floordiv $width)>(%trips)
  %left = affine.apply affine_map<(n) -> (n mod $width)>(%trips)
  scf.for %t = %c0 to %steps step %c1 {
    whittle.lanes $width {
    ^bb0(%l: index):
      %i = affine.apply affine_map<(t, l) -> (t * $width + l)>(%t, %l)
      "template.body"(%index, %index, %i) : (index, index, index) -> ()
      whittle.yield
    }
  } {parallel, done}
  scf.for %r = %c0 to %left step %c1 {
    %i = affine.apply affine_map<(t, r) -> (t * $width + r)>(%steps, %r)
    "template.body"(%index, %index, %i) : (index, index, index) -> ()
  } {parallel, $rest}
  return
}
