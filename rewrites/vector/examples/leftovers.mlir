// Forms that no instruction takes.
func.func @leftovers(%bytes: tensor<8xi8>, %code: i8) -> (tensor<4xi32>, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i8
  %all = vector.transfer_read %bytes[%c0], %pad : tensor<8xi8>, vector<8xi8>
  %low = whittle.lane %all[%c0] : vector<8xi8> -> vector<4xi8>
  %high = whittle.lane %all[%c1] : vector<8xi8> -> vector<4xi8>
  %products = whittle.dot %low, %high largest 255 : vector<4xi8> -> vector<4xi32>
  %entry = whittle.lookup %all[%code] : (vector<8xi8>, i8) -> i8
  %empty = tensor.empty() : tensor<4xi32>
  %0 = vector.transfer_write %products, %empty[%c0] : vector<4xi32>, tensor<4xi32>
  return %0, %entry : tensor<4xi32>, i8
}
