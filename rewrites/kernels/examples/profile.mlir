// The location is what `transform.whittle.name` gives a kernel.
func.func @count(%n: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> i8 : i8 {
    %next = arith.addi %sum, %i : i8
    scf.yield %next : i8
  } loc(fused<{whittle = {id = 1}}>["count"])
  return %total : i8
}
