// Templates of reduce.pdll.

func.func @reduce_in_order(%lanes: $T0, %start: $E0) -> $E0 {
  %first = arith.constant $first : index
  %count = arith.constant $count : index
  %c1 = arith.constant 1 : index
  %total = scf.for %k = %first to %count step %c1 iter_args(%so_far = %start) -> $E0 {
    %lane = vector.extract %lanes[%k] : $E0 from $T0
    %next = $combine %so_far, %lane : $E0
    scf.yield %next : $E0
  }
  return %total : $E0
}

func.func @reduce_from_first(%lanes: $T0) -> $E0 {
  %start = vector.extract %lanes[0] : $E0 from $T0
  %total = "template.reduce_in_order"(%lanes, %start)
      {combine = "$combine", first = 1, count = $count} : ($T0, $E0) -> $E0
  return %total : $E0
}
