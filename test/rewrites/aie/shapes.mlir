// test/transform_scripts/aie.py runs what these rules split and pad.
// RUN: whittle opt %s --script aie | FileCheck %s

// The pieces of one op go straight to the next, and are joined once.
// CHECK-LABEL: @split
// CHECK: %[[HEAD:.*]] = aievec.min {{.*}} : vector<16xi32>
// CHECK: %[[TAIL:.*]] = aievec.min {{.*}} : vector<16xi32>
// CHECK-NEXT: %[[FIRST:.*]] = aievec.max %[[HEAD]],
// CHECK-NEXT: %[[SECOND:.*]] = aievec.max %[[TAIL]],
// CHECK-NEXT: vector.shuffle %[[FIRST]], %[[SECOND]]
// CHECK-NEXT: return
func.func @split(%a: vector<32xi32>, %b: vector<32xi32>) -> vector<32xi32> {
  %0 = arith.minsi %a, %b : vector<32xi32>
  %1 = arith.maxsi %0, %b : vector<32xi32>
  return %1 : vector<32xi32>
}

// CHECK-LABEL: @flat_and_padded
// CHECK-NEXT: vector.shape_cast {{.*}} to vector<6xf32>
// CHECK-NEXT: vector.shuffle {{.*}} [0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3]
// CHECK-NEXT: aievec.add_elem {{.*}} : vector<16xf32>
// CHECK-NEXT: vector.shuffle {{.*}} [0, 1, 2, 3, 4, 5]
// CHECK-NEXT: vector.shape_cast {{.*}} to vector<2x3xf32>
func.func @flat_and_padded(%a: vector<2x3xf32>) -> vector<2x3xf32> {
  %0 = arith.addf %a, %a : vector<2x3xf32>
  return %0 : vector<2x3xf32>
}

// CHECK-LABEL: @fits
// CHECK-NEXT: aievec.add_elem
// CHECK-NEXT: return
func.func @fits(%a: vector<64xi8>) -> vector<64xi8> {
  %0 = arith.addi %a, %a : vector<64xi8>
  return %0 : vector<64xi8>
}

// CHECK-LABEL: @lanes_of_both
// CHECK-NEXT: %[[JOINED:.*]] = vector.shuffle %arg0, %arg1
// CHECK-NEXT: vector.shuffle %[[JOINED]], %[[JOINED]] [1, 2]
func.func @lanes_of_both(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %0 = vector.shuffle %a, %b [0, 1, 2, 3] : vector<2xi8>, vector<2xi8>
  %1 = vector.shuffle %0, %0 [1, 2] : vector<4xi8>, vector<4xi8>
  return %1 : vector<2xi8>
}
