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
