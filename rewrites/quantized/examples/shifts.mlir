// Two bits of each byte, from another place in each word.
func.func @main(%bytes: vector<16xi8>) -> vector<16xi8> {
  %amounts = arith.constant dense<[0, 0, 0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6]> : vector<16xi8>
  %mask = arith.constant dense<3> : vector<16xi8>
  %shifted = arith.shrui %bytes, %amounts : vector<16xi8>
  %codes = arith.andi %shifted, %mask : vector<16xi8>
  return %codes : vector<16xi8>
}
