func.func @load_run(%buffer: $T0, %address: index) -> vector<${span}x$E0> {
  %first = affine.apply affine_map<(a) -> (a + $skip)>(%address)
  %run = vector.load %buffer[%first] : $T0, vector<${span}x$E0>
  return %run : vector<${span}x$E0>
}

func.func @gather(%value: $T0, %lane: index) -> $R0 {
  %all = whittle.lanes $count -> $R0 {
  ^bb0(%l: index):
    %one = "template.at"(%value, %lane, %l) : ($T0, index, index) -> $T0
    whittle.yield %one : $T0
  } {serial}
  return %all : $R0
}

func.func @widen_sum(%lane: index, %k: index, %trips: index, %first: $T3, %old: $T3, %next: $T3)
    -> vector<${count}x$T3> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %firsts = whittle.lanes $count -> vector<${count}x$T3> {
  ^bb0(%l: index):
    %one = "template.at"(%first, %lane, %l) : ($T3, index, index) -> $T3
    whittle.yield %one : $T3
  }
  %totals = scf.for %i = %c0 to %trips step %c1 iter_args(%carried = %firsts) -> vector<${count}x$T3> {
    %nexts = whittle.lanes $count -> vector<${count}x$T3> {
    ^bb0(%l: index):
      %own = whittle.lane %carried[%l] : vector<${count}x$T3> -> $T3
      %one = "template.at"(%next, %lane, %l, %k, %i, %old, %own)
          : ($T3, index, index, index, index, $T3, $T3) -> $T3
      whittle.yield %one : $T3
    }
    scf.yield %nexts : vector<${count}x$T3>
  } {$tag}
  return %totals : vector<${count}x$T3>
}
