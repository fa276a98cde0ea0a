func.func @products(%in: memref<32xi16>, %out: memref<32xi32>) {
  %c0 = arith.constant 0 : index
  %a = vector.load %in[%c0] : memref<32xi16>, vector<32xi16>
  %c = vector.load %out[%c0] : memref<32xi32>, vector<32xi32>
  %square = arith.muli %a, %a : vector<32xi16>
  %cube = arith.muli %square, %a : vector<32xi16>
  %b = arith.subi %a, %cube : vector<32xi16>
  %wide_a = arith.extsi %a : vector<32xi16> to vector<32xi32>
  %wide_b = arith.extsi %b : vector<32xi16> to vector<32xi32>
  %first = arith.muli %wide_a, %wide_b : vector<32xi32>
  %second = arith.muli %wide_b, %wide_b : vector<32xi32>
  %both = arith.addi %first, %second : vector<32xi32>
  %total = arith.subi %both, %c : vector<32xi32>
  vector.store %total, %out[%c0] : memref<32xi32>, vector<32xi32>
  return
}
