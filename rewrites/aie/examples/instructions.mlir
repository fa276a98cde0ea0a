func.func @integers(%data: memref<32xi16>) {
  %c0 = arith.constant 0 : index
  %a = vector.load %data[%c0] : memref<32xi16>, vector<32xi16>
  %square = aievec.mul_elem %a, %a : vector<32xi16>, vector<32xi16>, vector<32xi32>
  %acc = aievec.mac_elem %a, %a, %square : vector<32xi16>, vector<32xi16>, vector<32xi32>
  %b = aievec.srs %acc : vector<32xi32>, vector<32xi16>
  %least = aievec.min %a, %b : vector<32xi16>
  %greatest = aievec.max %a, %b : vector<32xi16>
  %span = aievec.sub_elem %greatest, %least : vector<32xi16>
  vector.store %span, %data[%c0] : memref<32xi16>, vector<32xi16>
  return
}

func.func @floats(%in: memref<16xbf16>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %a = vector.load %in[%c0] : memref<16xbf16>, vector<16xbf16>
  %wide = aievec.ups %a : vector<16xbf16>, vector<16xf32>
  %more = aievec.mac_elem %a, %a, %wide : vector<16xbf16>, vector<16xbf16>, vector<16xf32>
  %less = aievec.mac_elem %a, %a, %wide {fmsub} : vector<16xbf16>, vector<16xbf16>, vector<16xf32>
  %product = aievec.mul_elem %more, %less : vector<16xf32>, vector<16xf32>, vector<16xf32>
  %sum = aievec.add_elem %product, %wide : vector<16xf32>
  vector.store %sum, %out[%c0] : memref<16xf32>, vector<16xf32>
  return
}

func.func @shifts(%x: vector<16xi32>, %y: vector<16xbf16>) -> (vector<16xi32>, vector<16xbf16>) {
  %places = arith.constant 2 : i32
  %acc = aievec.ups %x {shift = 3 : i8} : vector<16xi32>, vector<16xi64>
  %twice = aievec.srs %acc, %places : vector<16xi64>, i32, vector<16xi32>
  %changed = aievec.bxor %twice, %x : vector<16xi32>, vector<16xi32>, vector<16xi32>
  %wide = aievec.ups %y {shift = 0 : i8} : vector<16xbf16>, vector<16xf32>
  %same = aievec.srs %wide, %places : vector<16xf32>, i32, vector<16xbf16>
  return %changed, %same : vector<16xi32>, vector<16xbf16>
}

func.func @filters(%x: vector<32xi16>, %taps: vector<32xi16>) -> vector<16xi64> {
  %first = aievec.mul_conv %x, %taps {M = 16 : i32, N = 4 : i32} : vector<32xi16>, vector<32xi16>, vector<16xi64>
  %second = aievec.fma_conv %taps, %x, %first {M = 16 : i32, N = 4 : i32, fmsub}
      : vector<32xi16>, vector<32xi16>, vector<16xi64>
  return %second : vector<16xi64>
}

func.func @pending(%x: vector<4xi8>, %taps: vector<2xi8>) -> vector<3xi16> {
  %sums = aievec.filter %x, %taps : (vector<4xi8>, vector<2xi8>) -> vector<3xi16>
  return %sums : vector<3xi16>
}

func.func @product(%a: vector<4x2xi16>, %b: vector<2x8xi16>, %c: vector<4x8xi32>) -> vector<4x8xi32> {
  %sums = aievec.matmul %a, %b, %c : vector<4x2xi16>, vector<2x8xi16> into vector<4x8xi32>
  return %sums : vector<4x8xi32>
}
