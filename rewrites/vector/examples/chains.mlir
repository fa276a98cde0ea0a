// A tree of dot products, each as long as two of the widest registers.
!bytes = vector<128xi8>
!words = vector<32xi32>

func.func @tree(%codes: tensor<128xi8>, %values: tensor<128xi8>, %first: tensor<32xi32>) -> tensor<32xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %zero = arith.constant 0 : i32
  %q = vector.transfer_read %codes[%c0], %pad : tensor<128xi8>, !bytes
  %x = vector.transfer_read %values[%c0], %pad : tensor<128xi8>, !bytes
  %start = vector.transfer_read %first[%c0], %zero : tensor<32xi32>, !words
  %a = whittle.dot %q, %x largest 255 : !bytes -> !words
  %b = whittle.dot %x, %q largest 255 : !bytes -> !words
  %both = arith.addi %a, %b : !words
  %sum = arith.addi %start, %both : !words
  %0 = vector.transfer_write %sum, %first[%c0] : !words, tensor<32xi32>
  return %0 : tensor<32xi32>
}
