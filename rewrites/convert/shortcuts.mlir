// Templates of shortcuts.pdll.

func.func @flip_sign(%x: $E0) -> $E0 {
  %sign_bit = arith.constant ${from.magnitude + 1} : ${from.bits}
  %code = arith.bitcast %x : $E0 to ${from.bits}
  %flipped = arith.xori %code, %sign_bit : ${from.bits}
  %result = arith.bitcast %flipped : ${from.bits} to $E0
  return %result : $E0
}

func.func @clear_sign(%x: $E0) -> $E0 {
  %all_but_sign = arith.constant ${from.magnitude} : ${from.bits}
  %code = arith.bitcast %x : $E0 to ${from.bits}
  %cleared = arith.andi %code, %all_but_sign : ${from.bits}
  %result = arith.bitcast %cleared : ${from.bits} to $E0
  return %result : $E0
}
