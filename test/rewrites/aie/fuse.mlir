// test/transform_scripts/aie.py runs what these rules select.
// RUN: whittle opt %s --script aie | FileCheck %s

// CHECK-LABEL: @either_side
// CHECK-NEXT: %[[ACC:.*]] = aievec.ups %arg2 : vector<32xi16>, vector<32xi32>
// CHECK-NEXT: %[[SUM:.*]] = aievec.mac_elem %arg0, %arg1, %[[ACC]] :
// CHECK-NEXT: %[[HALVES:.*]] = vector.bitcast %[[SUM]]
// CHECK-NEXT: %[[ADDED:.*]] = vector.shuffle %[[HALVES]], %[[HALVES]] [0, 2, 4,
// CHECK-NEXT: aievec.mac_elem %arg0, %arg1, %[[ACC]] {fmsub}
// CHECK: return %[[ADDED]], %[[ADDED]],
func.func @either_side(%a: vector<32xi16>, %b: vector<32xi16>, %c: vector<32xi16>)
    -> (vector<32xi16>, vector<32xi16>, vector<32xi16>) {
  %product = arith.muli %a, %b : vector<32xi16>
  %0 = arith.addi %product, %c : vector<32xi16>
  %1 = arith.addi %c, %product : vector<32xi16>
  %2 = arith.subi %c, %product : vector<32xi16>
  return %0, %1, %2 : vector<32xi16>, vector<32xi16>, vector<32xi16>
}

// CHECK-LABEL: @two_products
// CHECK: aievec.mul_elem %arg0, %arg0
// CHECK: aievec.mac_elem %arg1, %arg1
func.func @two_products(%a: vector<16xbf16>, %b: vector<16xbf16>) -> vector<16xbf16> {
  %0 = arith.mulf %a, %a fastmath<contract> : vector<16xbf16>
  %1 = arith.mulf %b, %b fastmath<contract> : vector<16xbf16>
  %2 = arith.addf %0, %1 fastmath<contract> : vector<16xbf16>
  return %2 : vector<16xbf16>
}

// CHECK-LABEL: @widening
// CHECK-NEXT: aievec.mac_elem %arg0, %arg0, %arg1 {fmsub} : vector<16xbf16>, vector<16xbf16>, vector<16xf32>
// CHECK-NEXT: return
func.func @widening(%a: vector<16xbf16>, %c: vector<16xf32>) -> vector<16xf32> {
  %wide = arith.extf %a : vector<16xbf16> to vector<16xf32>
  %0 = arith.mulf %wide, %wide fastmath<contract> : vector<16xf32>
  %1 = arith.subf %c, %0 fastmath<contract> : vector<16xf32>
  return %1 : vector<16xf32>
}

// CHECK-LABEL: @near_misses
// CHECK-NOT: aievec.mac_elem
func.func @near_misses(%h: vector<16xbf16>, %g: vector<16xbf16>, %i: vector<16xi32>,
                       %j: vector<16xi32>, %f: vector<16xf32>, %b: vector<64xi8>)
    -> (vector<16xbf16>, vector<16xbf16>, vector<16xi32>, vector<16xi32>, vector<16xi32>,
        vector<16xf32>, vector<64xi8>) {
  %rounded = arith.mulf %h, %h : vector<16xbf16>
  %0 = arith.addf %rounded, %h fastmath<contract> : vector<16xbf16>
  %willing = arith.mulf %g, %g fastmath<contract> : vector<16xbf16>
  %1 = arith.addf %willing, %g : vector<16xbf16>
  %wanted = arith.muli %i, %i : vector<16xi32>
  %2 = arith.addi %wanted, %i : vector<16xi32>
  %minuend = arith.muli %j, %j : vector<16xi32>
  %3 = arith.subi %minuend, %j : vector<16xi32>
  %single = arith.mulf %f, %f fastmath<contract> : vector<16xf32>
  %4 = arith.addf %single, %f fastmath<contract> : vector<16xf32>
  %bytes = arith.muli %b, %b : vector<64xi8>
  %5 = arith.addi %bytes, %b : vector<64xi8>
  return %0, %1, %wanted, %2, %3, %4, %5 : vector<16xbf16>, vector<16xbf16>, vector<16xi32>,
      vector<16xi32>, vector<16xi32>, vector<16xf32>, vector<64xi8>
}
