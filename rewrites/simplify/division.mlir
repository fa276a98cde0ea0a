func.func @floor_by_division(%a: $E0, %b: $E0) -> $E0 {
  %zero = arith.constant 0 : $E0
  %minus_one = arith.constant -1 : $E0
  %quotient = arith.divsi %a, %b : $E0
  %product = arith.muli %quotient, %b : $E0
  %inexact = arith.cmpi ne, %product, %a : $E0
  %signs = arith.xori %a, %b : $E0
  %negative = arith.cmpi slt, %signs, %zero : $E0
  %rounded_up = arith.andi %inexact, %negative : i1
  %lower = arith.addi %quotient, %minus_one : $E0
  %floor = arith.select %rounded_up, %lower, %quotient : $E0
  return %floor : $E0
}
