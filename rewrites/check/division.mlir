func.func @guard_division(%dividend: $E0, %divisor: $E0) {
  %zero = arith.constant 0 : $E0
  %nonzero = arith.cmpi ne, %divisor, %zero : $E0
  "template.assert_$kind"(%nonzero) {lanes = $lanes, message = "an integer division by zero"} : (i1) -> ()
  $[is_signed;
    %minus_one = arith.constant -1 : $E0
    %sign = arith.constant ${W0 - 1} : $E0
    %least = arith.shli %minus_one, %sign : $E0
    %above_least = arith.cmpi ne, %dividend, %least : $E0
    %other_divisor = arith.cmpi ne, %divisor, %minus_one : $E0
    %fits = arith.ori %above_least, %other_divisor : i1
    "template.assert_$kind"(%fits) {lanes = $lanes, message = "an integer division overflows"} : (i1) -> ()
  ]
  return
}

func.func @assert_scalar(%holds: i1) {
  cf.assert %holds, "$message"
  return
}

func.func @assert_vector(%holds: $T0) {
  %flat = vector.shape_cast %holds : $T0 to vector<${lanes}xi1>
  %all = vector.reduction <and>, %flat : vector<${lanes}xi1> into i1
  cf.assert %all, "$message"
  return
}
