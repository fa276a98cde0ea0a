func.func @scalars(%a: i32, %b: i32) -> (i32, i32) {
  %quotient = arith.divsi %a, %b : i32
  %remainder = arith.remui %a, %b : i32
  return %quotient, %remainder : i32, i32
}

func.func @vectors(%a: vector<2x2xi64>, %b: vector<2x2xi64>) -> vector<2x2xi64> {
  %quotient = arith.ceildivsi %a, %b : vector<2x2xi64>
  return %quotient : vector<2x2xi64>
}
