func.func @read(%buffer: $T0, $[rank: %i$item: index]) -> $R0 {
  %never = ub.poison : $E0
  %value = vector.transfer_read %buffer[$[rank: %i$item]], %never {in_bounds = [$[inner: true]]}
      : $T0, $R0
  return %value : $R0
}

func.func @write(%value: $T0, %buffer: $T1, $[rank: %i$item: index]) {
  vector.transfer_write %value, %buffer[$[rank: %i$item]] {in_bounds = [$[inner: true]]} : $T0, $T1
  return
}

func.func @masked_read(%buffer: $T0, %mask: $T1, %otherwise: $T2, $[rank: %i$item: index]) -> $T2 {
  %never = ub.poison : $E0
  %read = vector.transfer_read %buffer[$[rank: %i$item]], %never, %mask {in_bounds = [$[inner: true]]}
      : $T0, $T2
  %value = arith.select %mask, %read, %otherwise : $T1, $T2
  return %value : $T2
}

func.func @masked_write(%value: $T0, %buffer: $T1, %mask: $T2, $[rank: %i$item: index]) {
  vector.transfer_write %value, %buffer[$[rank: %i$item]], %mask {in_bounds = [$[inner: true]]}
      : $T0, $T1
  return
}
