func.func @regroup(%bytes: vector<12xi8>, %sixes: vector<8xi6>) -> (vector<16xi8>, vector<6xi8>) {
  %unpacked = vector.bitcast %bytes : vector<12xi8> to vector<16xi6>
  %wide = arith.extsi %unpacked : vector<16xi6> to vector<16xi8>
  %squares = arith.muli %sixes, %sixes : vector<8xi6>
  %packed = vector.bitcast %squares : vector<8xi6> to vector<6xi8>
  return %wide, %packed : vector<16xi8>, vector<6xi8>
}

func.func @tf32(%x: vector<8xtf32>, %bytes: vector<19xi8>) -> (vector<19xi8>, vector<8xtf32>) {
  %packed = vector.bitcast %x : vector<8xtf32> to vector<19xi8>
  %unpacked = vector.bitcast %bytes : vector<19xi8> to vector<8xtf32>
  return %packed, %unpacked : vector<19xi8>, vector<8xtf32>
}
