func.func @plane_of_codes(%codes: $T0) -> vector<${count}xi8> {
  %first = arith.constant dense<$first> : vector<${count}xi8>
  %mask = arith.constant dense<$mask> : vector<${count}xi8>
  %fields = vector.bitcast %codes : $T0 to vector<${count}xi$field>
  %bytes = $extend %fields : vector<${count}xi$field> to vector<${count}xi8>
  %shifted = arith.shrui %bytes, %first : vector<${count}xi8>
  %plane = arith.andi %shifted, %mask : vector<${count}xi8>
  return %plane : vector<${count}xi8>
}
