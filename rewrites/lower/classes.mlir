func.func @is_infinite(%x: $E0) -> i1 {
  %finite = math.isfinite %x : $E0
  %number = arith.cmpf ord, %x, %x : $E0
  %infinite = arith.xori %finite, %number : i1
  return %infinite : i1
}

func.func @is_normal(%x: $E0, %least: $E0) -> i1 {
  %finite = math.isfinite %x : $E0
  %size = math.absf %x : $E0
  %large = arith.cmpf oge, %size, %least : $E0
  %normal = arith.andi %finite, %large : i1
  return %normal : i1
}
