func.func @look_up(%entries: tensor<16xi8>, %codes: tensor<16xi8>) -> tensor<16xi8> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %table = vector.transfer_read %entries[%c0], %pad : tensor<16xi8>, vector<4xi8>
  %q = vector.transfer_read %codes[%c0], %pad : tensor<16xi8>, vector<16xi8>
  %found = whittle.lookup %table[%q] : (vector<4xi8>, vector<16xi8>) -> vector<16xi8>
  %0 = vector.transfer_write %found, %codes[%c0] : vector<16xi8>, tensor<16xi8>
  return %0 : tensor<16xi8>
}
