// Codes are masked, since one above `largest` would make a result poison.
func.func @dots(%codes: tensor<64xi8>, %values: tensor<64xi8>) -> (tensor<8xi32>, tensor<16xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %q = vector.transfer_read %codes[%c0], %pad : tensor<64xi8>, vector<64xi8>
  %x = vector.transfer_read %values[%c0], %pad : tensor<64xi8>, vector<64xi8>
  %long = whittle.dot %q, %x largest 255 : vector<64xi8> -> vector<8xi32>

  %mask = arith.constant dense<15> : vector<64xi8>
  %nibbles = arith.andi %q, %mask : vector<64xi8>
  %low = whittle.dot %nibbles, %x largest 15 : vector<64xi8> -> vector<16xi32>
  %whole = whittle.dot %x, %q largest 255 : vector<64xi8> -> vector<16xi32>
  %short = arith.addi %low, %whole : vector<16xi32>

  %eight = tensor.empty() : tensor<8xi32>
  %sixteen = tensor.empty() : tensor<16xi32>
  %0 = vector.transfer_write %long, %eight[%c0] : vector<8xi32>, tensor<8xi32>
  %1 = vector.transfer_write %short, %sixteen[%c0] : vector<16xi32>, tensor<16xi32>
  return %0, %1 : tensor<8xi32>, tensor<16xi32>
}

func.func @pairs(%codes: tensor<32xi8>, %values: tensor<32xi8>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %q = vector.transfer_read %codes[%c0], %pad : tensor<32xi8>, vector<32xi8>
  %x = vector.transfer_read %values[%c0], %pad : tensor<32xi8>, vector<32xi8>
  %mask = arith.constant dense<63> : vector<32xi8>
  %low_q = arith.andi %q, %mask : vector<32xi8>
  %low_x = arith.andi %x, %mask : vector<32xi8>
  %a = whittle.dot %low_q, %x largest 63 : vector<32xi8> -> vector<16xi16>
  %b = whittle.dot %low_x, %q largest 63 : vector<32xi8> -> vector<16xi16>
  %wide_a = whittle.add_pairs %a largest 16128 : vector<16xi16> -> vector<8xi32>
  %wide_b = whittle.add_pairs %b largest 16128 : vector<16xi16> -> vector<8xi32>
  %sum = arith.addi %wide_a, %wide_b : vector<8xi32>
  %empty = tensor.empty() : tensor<8xi32>
  %0 = vector.transfer_write %sum, %empty[%c0] : vector<8xi32>, tensor<8xi32>
  return %0 : tensor<8xi32>
}

func.func @lookups(%bytes: tensor<16xi8>, %floats: tensor<16xf32>, %codes: tensor<32xi8>)
    -> (tensor<32xi8>, tensor<8xf32>, tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %zero = arith.constant 0.0 : f32
  %byte_table = vector.transfer_read %bytes[%c0], %pad : tensor<16xi8>, vector<16xi8>
  %long_table = vector.transfer_read %floats[%c0], %zero : tensor<16xf32>, vector<16xf32>
  %short_table = vector.transfer_read %floats[%c0], %zero : tensor<16xf32>, vector<2xf32>
  %q32 = vector.transfer_read %codes[%c0], %pad : tensor<32xi8>, vector<32xi8>
  %q8 = vector.transfer_read %codes[%c0], %pad : tensor<32xi8>, vector<8xi8>
  %q4 = vector.transfer_read %codes[%c0], %pad : tensor<32xi8>, vector<4xi8>
  %a = whittle.lookup %byte_table[%q32] : (vector<16xi8>, vector<32xi8>) -> vector<32xi8>
  %b = whittle.lookup %long_table[%q8] : (vector<16xf32>, vector<8xi8>) -> vector<8xf32>
  %c = whittle.lookup %short_table[%q4] : (vector<2xf32>, vector<4xi8>) -> vector<4xf32>
  %eight = tensor.empty() : tensor<8xf32>
  %four = tensor.empty() : tensor<4xf32>
  %0 = vector.transfer_write %a, %codes[%c0] : vector<32xi8>, tensor<32xi8>
  %1 = vector.transfer_write %b, %eight[%c0] : vector<8xf32>, tensor<8xf32>
  %2 = vector.transfer_write %c, %four[%c0] : vector<4xf32>, tensor<4xf32>
  return %0, %1, %2 : tensor<32xi8>, tensor<8xf32>, tensor<4xf32>
}

func.func @neighbours(%halves: tensor<32xi16>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i16
  %x = vector.transfer_read %halves[%c0], %pad : tensor<32xi16>, vector<32xi16>
  %three = arith.constant dense<3> : vector<32xi16>
  %small = arith.shrsi %x, %three : vector<32xi16>
  %words = whittle.add_pairs %small largest 4096 : vector<32xi16> -> vector<16xi32>
  %even = vector.shuffle %words, %words [0, 2, 4, 6, 8, 10, 12, 14] : vector<16xi32>, vector<16xi32>
  %odd = vector.shuffle %words, %words [1, 3, 5, 7, 9, 11, 13, 15] : vector<16xi32>, vector<16xi32>
  %sum = arith.addi %even, %odd : vector<8xi32>
  %empty = tensor.empty() : tensor<8xi32>
  %0 = vector.transfer_write %sum, %empty[%c0] : vector<8xi32>, tensor<8xi32>
  return %0 : tensor<8xi32>
}
