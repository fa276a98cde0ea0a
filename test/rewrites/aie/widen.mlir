// test/transform_scripts/aie.py runs what this rule selects.
// RUN: whittle opt %s --script aie | FileCheck %s

// CHECK-LABEL: @bytes
// CHECK-NEXT: aievec.mul_elem %arg0, %arg0 : vector<32xi8>, vector<32xi8>, vector<32xi32>
// CHECK-NEXT: return
func.func @bytes(%a: vector<32xi8>) -> vector<32xi32> {
  %wide = arith.extsi %a : vector<32xi8> to vector<32xi32>
  %0 = arith.muli %wide, %wide : vector<32xi32>
  return %0 : vector<32xi32>
}

// CHECK-LABEL: @unlike_factors
// CHECK-COUNT-2: aievec.mul_elem {{.*}} : vector<16xi32>, vector<16xi32>, vector<16xi64>
func.func @unlike_factors(%a: vector<32xi8>, %b: vector<32xi16>) -> vector<32xi32> {
  %0 = arith.extsi %a : vector<32xi8> to vector<32xi32>
  %1 = arith.extsi %b : vector<32xi16> to vector<32xi32>
  %2 = arith.muli %0, %1 : vector<32xi32>
  return %2 : vector<32xi32>
}
