func.func @run_lanes(%lane: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant $count : index
  scf.for %l = %c0 to %count step %c1 {
    "template.body"(%lane, %lane, %l) : (index, index, index) -> ()
  } {unroll}
  return
}

func.func @collect_lanes(%lane: index, %yielded: $T1) -> $R0 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant $count : index
  %piece = arith.constant $piece : index
  %none = ub.poison : $R0
  %all = scf.for %l = %c0 to %count step %c1 iter_args(%earlier = %none) -> $R0 {
    %value = "template.body"(%lane, %lane, %l) : (index, index, index) -> $T1
    %elements = vector.broadcast %value : $T1 to vector<${piece}x$E1>
    %more = scf.for %e = %c0 to %piece step %c1 iter_args(%some = %earlier) -> $R0 {
      %element = vector.extract %elements[%e] : $E1 from vector<${piece}x$E1>
      %position = affine.apply affine_map<(l, e) -> (l * $piece + e)>(%l, %e)
      %with = vector.insert %element, %some[%position] : $E1 into $R0
      scf.yield %with : $R0
    } {unroll}
    scf.yield %more : $R0
  } {unroll}
  return %all : $R0
}

func.func @element_at(%wide: $T0, %position: index) -> $E0 {
  %element = vector.extract %wide[%position] : $E0 from $T0
  return %element : $E0
}

func.func @piece_at(%wide: $T0, %lane: index) -> $R0 {
  %piece = whittle.lanes $piece -> $R0 {
  ^bb0(%e: index):
    %position = affine.apply affine_map<(l, e) -> (l * $piece + e)>(%lane, %e)
    %element = vector.extract %wide[%position] : $E0 from $T0
    whittle.yield %element : $E0
  }
  return %piece : $R0
}
