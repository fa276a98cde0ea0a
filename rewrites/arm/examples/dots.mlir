// Dot products of both signs, alone and added to a sum, in runs of four and as squares of runs of eight.

func.func @quads(%codes: tensor<32xi8>, %values: tensor<32xi8>, %first: tensor<8xi32>)
    -> (tensor<8xi32>, tensor<8xi32>, tensor<8xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %zero = arith.constant 0 : i32
  %q = vector.transfer_read %codes[%c0], %pad : tensor<32xi8>, vector<16xi8>
  %x = vector.transfer_read %values[%c0], %pad : tensor<32xi8>, vector<16xi8>
  %start = vector.transfer_read %first[%c0], %zero : tensor<8xi32>, vector<4xi32>
  %signed = whittle.signed_dot %q, %x largest 128 : vector<16xi8> -> vector<4xi32>
  %unsigned = whittle.dot %q, %x largest 255 : vector<16xi8> -> vector<4xi32>
  %some = arith.addi %start, %signed : vector<4xi32>
  %both = arith.addi %some, %unsigned : vector<4xi32>

  %one = arith.constant dense<1> : vector<16xi8>
  %odd = arith.ori %q, %one : vector<16xi8>
  %small = whittle.signed_dot %odd, %x largest 127 : vector<16xi8> -> vector<4xi32>
  %word = vector.shuffle %q, %q [4, 5, 6, 7, 4, 5, 6, 7, 4, 5, 6, 7, 4, 5, 6, 7] : vector<16xi8>, vector<16xi8>
  %by_lane = whittle.signed_dot %word, %x largest 128 : vector<16xi8> -> vector<4xi32>

  %0 = vector.transfer_write %both, %first[%c0] : vector<4xi32>, tensor<8xi32>
  %1 = vector.transfer_write %small, %first[%c0] : vector<4xi32>, tensor<8xi32>
  %2 = vector.transfer_write %by_lane, %first[%c0] : vector<4xi32>, tensor<8xi32>
  return %0, %1, %2 : tensor<8xi32>, tensor<8xi32>, tensor<8xi32>
}

func.func @squares(%codes: tensor<16xi8>, %values: tensor<16xi8>, %first: tensor<4xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %q = vector.transfer_read %codes[%c0], %pad : tensor<16xi8>, vector<16xi8>
  %x = vector.transfer_read %values[%c0], %pad : tensor<16xi8>, vector<16xi8>
  %aabb = vector.shuffle %q, %q [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7,
                                 8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15]
      : vector<16xi8>, vector<16xi8>
  %xyxy = vector.shuffle %x, %x [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                                 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      : vector<16xi8>, vector<16xi8>
  %signed = whittle.signed_dot %aabb, %xyxy largest 128 : vector<32xi8> -> vector<4xi32>
  %unsigned = whittle.dot %aabb, %xyxy largest 255 : vector<32xi8> -> vector<4xi32>
  %both = arith.addi %signed, %unsigned : vector<4xi32>
  %0 = vector.transfer_write %both, %first[%c0] : vector<4xi32>, tensor<4xi32>
  return %0 : tensor<4xi32>
}
