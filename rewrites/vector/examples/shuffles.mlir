// Spreads each three bytes over four, as codes of six bits need.
func.func @spread(%bytes: tensor<24xi8>) -> tensor<32xi8> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %packed = vector.transfer_read %bytes[%c0], %pad : tensor<24xi8>, vector<24xi8>
  %spread = vector.shuffle %packed, %packed [0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11,
      12, 13, 13, 14, 15, 16, 16, 17, 18, 19, 19, 20, 21, 22, 22, 23] : vector<24xi8>, vector<24xi8>
  %empty = tensor.empty() : tensor<32xi8>
  %0 = vector.transfer_write %spread, %empty[%c0] : vector<32xi8>, tensor<32xi8>
  return %0 : tensor<32xi8>
}
