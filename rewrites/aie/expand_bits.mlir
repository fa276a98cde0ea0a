func.func @shift_and_saturate(%acc: $E0, %places: $E0) -> i$bits {
  %greatest = arith.constant $greatest : $E0
  %least = arith.constant ${-1 - greatest} : $E0
  %shifted = arith.shrsi %acc, %places : $E0
  %below = arith.minsi %shifted, %greatest : $E0
  %within = arith.maxsi %below, %least : $E0
  %narrow = arith.trunci %within : $E0 to i$bits
  return %narrow : i$bits
}
