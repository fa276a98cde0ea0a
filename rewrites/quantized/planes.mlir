func.func @plane_of_codes(%codes: $T0) -> vector<4xi8> {
  %first = arith.constant dense<$first> : vector<4xi8>
  %mask = arith.constant dense<$mask> : vector<4xi8>
  %fields = vector.bitcast %codes : $T0 to vector<4xi$field>
  %bytes = $extend %fields : vector<4xi$field> to vector<4xi8>
  %shifted = arith.shrui %bytes, %first : vector<4xi8>
  %plane = arith.andi %shifted, %mask : vector<4xi8>
  return %plane : vector<4xi8>
}
