func.func @dot_of_bytes(%codes: $T0, %values: $T0) -> i32 {
  %lowest = arith.constant $lowest : i32
  %low_byte = arith.trunci %lowest : i32 to i8
  %zero = arith.constant 0 : i8
  %lift = arith.subi %zero, %low_byte : i8
  %lifts = vector.broadcast %lift : i8 to vector<${size}xi8>
  %code_bytes = arith.trunci %codes : $T0 to vector<${size}xi8>
  %unsigned = arith.addi %code_bytes, %lifts : vector<${size}xi8>
  %signed = arith.trunci %values : $T0 to vector<${size}xi8>
  %dots = whittle.dot %unsigned, %signed largest $largest : vector<${size}xi8> -> vector<1xi32>
  %dot = vector.extract %dots[0] : i32 from vector<1xi32>
  %total = vector.reduction <add>, %values : $T0 into i32
  %correction = arith.muli %total, %lowest : i32
  %sum = arith.addi %correction, %dot : i32
  return %sum : i32
}
