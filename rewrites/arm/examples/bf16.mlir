func.func @narrow(%all: tensor<8xf32>) -> tensor<8xbf16> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %x = vector.transfer_read %all[%c0], %zero : tensor<8xf32>, vector<8xf32>
  %narrow = arith.truncf %x : vector<8xf32> to vector<8xbf16>
  %empty = tensor.empty() : tensor<8xbf16>
  %0 = vector.transfer_write %narrow, %empty[%c0] : vector<8xbf16>, tensor<8xbf16>
  return %0 : tensor<8xbf16>
}
