// The closed forms of reduce.pdll. Each takes an element, the running total and a count.

func.func @unless_empty(%count: index, %next: $T1, %total: $T1) -> $T1 {
  %zero = arith.constant 0 : index
  %empty = arith.cmpi eq, %count, %zero : index
  %result = arith.select %empty, %total, %next : $T1
  return %result : $T1
}

func.func @add_multiple(%x: $T0, %total: $T0, %count: $T0) -> $T0 {
  %multiple = arith.muli %x, %count : $T0
  %sum = arith.addi %multiple, %total : $T0
  return %sum : $T0
}

// 0 * x is NaN for an infinite x, so an empty sum needs the guard.
func.func @add_float_multiple(%x: $T0, %total: $T0, %count: index) -> $T0 {
  %whole = arith.index_cast %count : index to i64
  %n = arith.sitofp %whole : i64 to $T0
  %multiple = arith.mulf %x, %n : $T0
  %sum = arith.addf %total, %multiple : $T0
  %result = "template.unless_empty"(%count, %sum, %total) : (index, $T0, $T0) -> $T0
  return %result : $T0
}

func.func @xor_if_odd(%x: $T0, %total: $T0, %count: index) -> $T0 {
  %odd = arith.index_castui %count : index to i1
  %flipped = arith.xori %x, %total : $T0
  %result = arith.select %odd, %flipped, %total : $T0
  return %result : $T0
}

// total * x^n for n > 0. The callee's name ends in 0 when no bit of n is left.
func.func @times_power_1(%x: $T0, %total: $T0) -> $T0 {
  %odd = arith.constant ${n mod 2} : i1
  %product = arith.muli %x, %total : $T0
  %next = arith.select %odd, %product, %total : $T0
  %square = arith.muli %x, %x : $T0
  %result = "template.times_power_${(n floordiv 2) ceildiv n}"(%square, %next) {n = ${n floordiv 2}}
      : ($T0, $T0) -> $T0
  return %result : $T0
}

func.func @times_power_0(%x: $T0, %total: $T0) -> $T0 {
  return %total : $T0
}

func.func @times_dynamic_power(%x: $T0, %total: $T0, %count: index) -> $T0 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %n = arith.index_castui %count : index to i64
  %c64 = arith.constant 64 : i64
  %zeros = math.ctlz %n : i64
  %length = arith.subi %c64, %zeros : i64
  %bits = arith.index_castui %length : i64 to index
  %result:2 = scf.for %bit = %zero to %bits step %one iter_args(%so_far = %total, %power = %x)
      -> ($T0, $T0) {
    %rest = arith.shrui %count, %bit : index
    %odd = arith.index_castui %rest : index to i1
    %product = arith.muli %so_far, %power : $T0
    %next = arith.select %odd, %product, %so_far : $T0
    %square = arith.muli %power, %power : $T0
    scf.yield %next, %square : $T0, $T0
  }
  return %result#0 : $T0
}

// Ops with a region, which PDLL cannot create.

func.func @filled(%x: $T0, %init: $T1) -> $T1 {
  %filled = linalg.fill ins(%x : $T0) outs(%init : $T1) -> $T1
  return %filled : $T1
}

func.func @broadcast_into(%x: $T0, %init: $T1) -> $T1 {
  %wide = linalg.broadcast ins(%x : $T0) outs(%init : $T1) dimensions = [$dimensions]
  return %wide : $T1
}

// %first and %second are the arguments of the two bodies that are run in turn.
func.func @map_both(%x: $T0, %init: $T1, %first: $T2, %second: $T3) -> $T1 {
  %mapped = linalg.map ins(%x : $T0) outs(%init : $T1) (%element: $E0, %unused: $E1) {
    %between = "template.body"(%first, %first, %element) : ($T2, $T2, $T2) -> $T3
    %result = "template.body"(%second, %second, %between) : ($T3, $T3, $T3) -> $E1
    linalg.yield %result : $E1
  }
  return %mapped : $T1
}

func.func @apply_binary(%a: $T0, %b: $T0) -> $T0 {
  %result = $name %a, %b : $T0
  return %result : $T0
}
