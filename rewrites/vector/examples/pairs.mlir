// Products of pairs of bf16 numbers, in one of the smallest registers and in two of the widest.
func.func @pairs(%left: tensor<64xbf16>, %right: tensor<64xbf16>, %first: tensor<32xf32>)
    -> (tensor<32xf32>, tensor<32xf32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : bf16
  %zero = arith.constant 0.0 : f32
  %a = vector.transfer_read %left[%c0], %pad : tensor<64xbf16>, vector<64xbf16>
  %b = vector.transfer_read %right[%c0], %pad : tensor<64xbf16>, vector<64xbf16>
  %start = vector.transfer_read %first[%c0], %zero : tensor<32xf32>, vector<32xf32>
  %a_words = vector.bitcast %a : vector<64xbf16> to vector<32xi32>
  %b_words = vector.bitcast %b : vector<64xbf16> to vector<32xi32>
  %long = whittle.pair_fma %a_words, %b_words, %start : vector<32xi32>, vector<32xf32>

  %few_a = vector.shuffle %a_words, %a_words [0, 1, 2, 3] : vector<32xi32>, vector<32xi32>
  %few_b = vector.shuffle %b_words, %b_words [4, 5, 6, 7] : vector<32xi32>, vector<32xi32>
  %few = vector.shuffle %start, %start [0, 1, 2, 3] : vector<32xf32>, vector<32xf32>
  %short = whittle.pair_fma %few_a, %few_b, %few : vector<4xi32>, vector<4xf32>

  %0 = vector.transfer_write %long, %first[%c0] : vector<32xf32>, tensor<32xf32>
  %1 = vector.transfer_write %short, %first[%c0] : vector<4xf32>, tensor<32xf32>
  return %0, %1 : tensor<32xf32>, tensor<32xf32>
}
