func.func @five(%bytes: vector<5xi8>) -> vector<8xi32> {
  %codes = vector.bitcast %bytes : vector<5xi8> to vector<8xi5>
  %wide = arith.extui %codes : vector<8xi5> to vector<8xi32>
  return %wide : vector<8xi32>
}
func.func @seven(%bytes: vector<7xi8>) -> vector<8xi32> {
  %codes = vector.bitcast %bytes : vector<7xi8> to vector<8xi7>
  %wide = arith.extsi %codes : vector<8xi7> to vector<8xi32>
  return %wide : vector<8xi32>
}
