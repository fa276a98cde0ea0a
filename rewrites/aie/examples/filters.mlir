// Taps out of order, in a tree.
func.func @tree(%x: vector<7xi8>, %taps: vector<3xi8>, %bias: vector<5xi8>) -> vector<5xi8> {
  %window0 = vector.extract_strided_slice %x {offsets = [0], sizes = [5], strides = [1]} : vector<7xi8> to vector<5xi8>
  %one0 = vector.extract %taps[0] : i8 from vector<3xi8>
  %tap0 = vector.broadcast %one0 : i8 to vector<5xi8>
  %term0 = arith.muli %window0, %tap0 : vector<5xi8>
  %window1 = vector.extract_strided_slice %x {offsets = [1], sizes = [5], strides = [1]} : vector<7xi8> to vector<5xi8>
  %one1 = vector.extract %taps[1] : i8 from vector<3xi8>
  %tap1 = vector.broadcast %one1 : i8 to vector<5xi8>
  %term1 = arith.muli %window1, %tap1 : vector<5xi8>
  %window2 = vector.extract_strided_slice %x {offsets = [2], sizes = [5], strides = [1]} : vector<7xi8> to vector<5xi8>
  %one2 = vector.extract %taps[2] : i8 from vector<3xi8>
  %tap2 = vector.broadcast %one2 : i8 to vector<5xi8>
  %term2 = arith.muli %window2, %tap2 : vector<5xi8>
  %first = arith.addi %term1, %bias : vector<5xi8>
  %second = arith.addi %term2, %term0 : vector<5xi8>
  %sum = arith.addi %first, %second : vector<5xi8>
  return %sum : vector<5xi8>
}

// Too many taps and too many results for one instruction.
func.func @gaps(%x: vector<25xi16>, %taps: vector<6xi16>, %bias: vector<20xi16>) -> vector<20xi16> {
  %window0 = vector.extract_strided_slice %x {offsets = [0], sizes = [20], strides = [1]} : vector<25xi16> to vector<20xi16>
  %one0 = vector.extract %taps[0] : i16 from vector<6xi16>
  %tap0 = vector.broadcast %one0 : i16 to vector<20xi16>
  %term0 = arith.muli %window0, %tap0 : vector<20xi16>
  %window2 = vector.extract_strided_slice %x {offsets = [2], sizes = [20], strides = [1]} : vector<25xi16> to vector<20xi16>
  %one2 = vector.extract %taps[2] : i16 from vector<6xi16>
  %tap2 = vector.broadcast %one2 : i16 to vector<20xi16>
  %term2 = arith.muli %window2, %tap2 : vector<20xi16>
  %window5 = vector.extract_strided_slice %x {offsets = [5], sizes = [20], strides = [1]} : vector<25xi16> to vector<20xi16>
  %one5 = vector.extract %taps[5] : i16 from vector<6xi16>
  %tap5 = vector.broadcast %one5 : i16 to vector<20xi16>
  %term5 = arith.muli %window5, %tap5 : vector<20xi16>
  %first = arith.subi %bias, %term2 : vector<20xi16>
  %second = arith.subi %first, %term0 : vector<20xi16>
  %sum = arith.subi %second, %term5 : vector<20xi16>
  return %sum : vector<20xi16>
}

func.func @extended(%x: vector<5xi8>, %taps: vector<2xi8>, %bias: vector<4xi32>) -> vector<4xi32> {
  %wide = arith.extsi %x : vector<5xi8> to vector<5xi32>
  %window0 = vector.extract_strided_slice %wide {offsets = [0], sizes = [4], strides = [1]} : vector<5xi32> to vector<4xi32>
  %tap0 = arith.constant dense<3> : vector<4xi32>
  %term0 = arith.muli %window0, %tap0 : vector<4xi32>
  %window1 = vector.extract_strided_slice %wide {offsets = [1], sizes = [4], strides = [1]} : vector<5xi32> to vector<4xi32>
  %tap1 = arith.constant dense<-300> : vector<4xi32>
  %term1 = arith.muli %window1, %tap1 : vector<4xi32>
  %first = arith.addi %term0, %term1 : vector<4xi32>
  %sum = arith.addi %first, %bias : vector<4xi32>
  return %sum : vector<4xi32>
}

// The last tap is too far away to join the others.
func.func @far(%x: vector<32xi8>, %taps: vector<31xi8>, %bias: vector<2xi8>) -> vector<2xi8> {
  %window0 = vector.extract_strided_slice %x {offsets = [0], sizes = [2], strides = [1]} : vector<32xi8> to vector<2xi8>
  %one0 = vector.extract %taps[0] : i8 from vector<31xi8>
  %tap0 = vector.broadcast %one0 : i8 to vector<2xi8>
  %term0 = arith.muli %window0, %tap0 : vector<2xi8>
  %window1 = vector.extract_strided_slice %x {offsets = [1], sizes = [2], strides = [1]} : vector<32xi8> to vector<2xi8>
  %one1 = vector.extract %taps[1] : i8 from vector<31xi8>
  %tap1 = vector.broadcast %one1 : i8 to vector<2xi8>
  %term1 = arith.muli %window1, %tap1 : vector<2xi8>
  %window12 = vector.extract_strided_slice %x {offsets = [12], sizes = [2], strides = [1]} : vector<32xi8> to vector<2xi8>
  %one12 = vector.extract %taps[12] : i8 from vector<31xi8>
  %tap12 = vector.broadcast %one12 : i8 to vector<2xi8>
  %term12 = arith.muli %window12, %tap12 : vector<2xi8>
  %window13 = vector.extract_strided_slice %x {offsets = [13], sizes = [2], strides = [1]} : vector<32xi8> to vector<2xi8>
  %one13 = vector.extract %taps[13] : i8 from vector<31xi8>
  %tap13 = vector.broadcast %one13 : i8 to vector<2xi8>
  %term13 = arith.muli %window13, %tap13 : vector<2xi8>
  %window30 = vector.extract_strided_slice %x {offsets = [30], sizes = [2], strides = [1]} : vector<32xi8> to vector<2xi8>
  %one30 = vector.extract %taps[30] : i8 from vector<31xi8>
  %tap30 = vector.broadcast %one30 : i8 to vector<2xi8>
  %term30 = arith.muli %window30, %tap30 : vector<2xi8>
  %first = arith.subi %bias, %term0 : vector<2xi8>
  %second = arith.subi %first, %term1 : vector<2xi8>
  %third = arith.subi %second, %term12 : vector<2xi8>
  %fourth = arith.subi %third, %term13 : vector<2xi8>
  %sum = arith.addi %fourth, %term30 : vector<2xi8>
  return %sum : vector<2xi8>
}

func.func @loads(%x: memref<8xi8>, %tap: i8) -> vector<4xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %repeated = vector.broadcast %tap : i8 to vector<4xi8>
  %window0 = vector.load %x[%c0] : memref<8xi8>, vector<4xi8>
  %window1 = vector.load %x[%c1] : memref<8xi8>, vector<4xi8>
  %window2 = vector.load %x[%c2] : memref<8xi8>, vector<4xi8>
  %term0 = arith.muli %window0, %repeated : vector<4xi8>
  %term1 = arith.muli %window1, %repeated : vector<4xi8>
  %term2 = arith.muli %window2, %repeated : vector<4xi8>
  %first = arith.addi %term0, %term1 : vector<4xi8>
  %sum = arith.addi %first, %term2 : vector<4xi8>
  return %sum : vector<4xi8>
}
