func.func @flatten(%x: $T0) -> vector<$given x $E0> {
  %flat = vector.shape_cast %x : $T0 to vector<$given x $E0>
  return %flat : vector<$given x $E0>
}

func.func @in_signed_order(%a: $E0, %b: $E0) -> $E0 {
  %half = arith.constant $half : $E0
  %left = arith.addi %a, %half : $E0
  %right = arith.addi %b, %half : $E0
  %chosen = $name %left, %right : $E0
  %result = arith.addi %chosen, %half : $E0
  return %result : $E0
}

func.func @pick_lanes(%x: $T0) -> vector<$count x $E0> {
  %picked = vector.shuffle %x, %x [$given] : $T0, $T0
  return %picked : vector<$count x $E0>
}
