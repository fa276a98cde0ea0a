func.func @two_slopes(%x: bf16, %a: bf16, %b: bf16) -> bf16 {
  %zero = arith.constant 0.0 : bf16
  %above = arith.maximumf %x, %zero : bf16
  %below = arith.minnumf %x, %zero : bf16
  %up = arith.mulf %above, %a : bf16
  %down = arith.mulf %b, %below : bf16
  %y = arith.subf %down, %up : bf16
  return %y : bf16
}
