func.func @floats(%in: memref<3x7xf32>, %out: memref<3x7xbf16>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : f32
  %limit = arith.constant dense<6.0> : vector<3x7xbf16>
  %x = vector.transfer_read %in[%c0, %c0], %pad : memref<3x7xf32>, vector<3x7xf32>
  %square = arith.mulf %x, %x : vector<3x7xf32>
  %negated = arith.negf %square : vector<3x7xf32>
  %short = arith.truncf %negated : vector<3x7xf32> to vector<3x7xbf16>
  %sum = arith.addf %short, %limit : vector<3x7xbf16>
  %least = arith.minimumf %sum, %limit : vector<3x7xbf16>
  vector.transfer_write %least, %out[%c0, %c0] : vector<3x7xbf16>, memref<3x7xbf16>
  return
}

func.func @integers(%in: memref<32xi8>, %out: memref<32xi32>) {
  %c0 = arith.constant 0 : index
  %x = vector.load %in[%c0] : memref<32xi8>, vector<32xi8>
  %y = vector.load %out[%c0] : memref<32xi32>, vector<32xi32>
  %short = arith.extsi %x : vector<32xi8> to vector<32xi16>
  %twice = arith.addi %short, %short : vector<32xi16>
  %wide = arith.extsi %twice : vector<32xi16> to vector<32xi32>
  %greatest = arith.maxui %wide, %y : vector<32xi32>
  %square = arith.muli %greatest, %greatest : vector<32xi32>
  vector.store %square, %out[%c0] : memref<32xi32>, vector<32xi32>
  return
}

func.func @numbers(%in: memref<i8>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %half = arith.constant dense<0.5> : vector<16xf32>
  %code = memref.load %in[] : memref<i8>
  %number = arith.sitofp %code : i8 to f32
  %x = vector.broadcast %number : f32 to vector<16xf32>
  %greatest = arith.maxnumf %x, %half fastmath<nnan> : vector<16xf32>
  vector.store %greatest, %out[%c0] : memref<16xf32>, vector<16xf32>
  return
}

func.func @widths(%nibbles: vector<6xi4>, %x: vector<6xi8>) -> (vector<6xi8>, vector<6xi64>, vector<6xi64>) {
  %a = arith.extsi %nibbles : vector<6xi4> to vector<6xi16>
  %b = arith.extui %x : vector<6xi8> to vector<6xi16>
  %product = arith.muli %a, %b overflow<nsw> : vector<6xi16>
  %two = arith.constant dense<2> : vector<6xi16>
  %quarter = arith.shrsi %product, %two : vector<6xi16>
  %mixed = arith.xori %quarter, %a : vector<6xi16>
  %low = arith.trunci %mixed : vector<6xi16> to vector<6xi8>
  %long = arith.extsi %product : vector<6xi16> to vector<6xi64>
  %longer = arith.extsi %x : vector<6xi8> to vector<6xi64>
  return %low, %long, %longer : vector<6xi8>, vector<6xi64>, vector<6xi64>
}

func.func @second_copy(%x: vector<4xi8>) -> vector<2xi8> {
  %picked = vector.shuffle %x, %x [1, 6] : vector<4xi8>, vector<4xi8>
  return %picked : vector<2xi8>
}
