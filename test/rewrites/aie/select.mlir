// check.mlir has the near misses, and test/transform_scripts/aie.py runs what is selected.
// RUN: whittle opt %s --script aie | FileCheck %s

// CHECK-LABEL: @integers
// CHECK: aievec.mul_elem %arg0, %arg0 : vector<32xi8>, vector<32xi8>, vector<32xi32>
// CHECK-NEXT: vector.bitcast {{.*}} to vector<128xi8>
// CHECK-NEXT: vector.shuffle {{.*}} [0, 4, 8,
// CHECK-NEXT: aievec.ups {{.*}} : vector<32xi8>, vector<32xi32>
// CHECK-NEXT: aievec.srs {{.*}}, %c0_i32 : vector<32xi32>, i32, vector<32xi16>
// CHECK-NEXT: aievec.sub_elem {{.*}} : vector<32xi16>
// CHECK-NEXT: aievec.max {{.*}} : vector<32xi16>
// CHECK-NEXT: aievec.ups {{.*}} : vector<32xi16>, vector<32xi32>
// CHECK-NEXT: aievec.add_elem {{.*}} : vector<32xi32>
// CHECK-NOT: aievec.srs
func.func @integers(%a: vector<32xi8>, %b: vector<32xi16>) -> vector<32xi8> {
  %0 = arith.muli %a, %a : vector<32xi8>
  %1 = arith.extsi %0 : vector<32xi8> to vector<32xi16>
  %2 = arith.subi %1, %b : vector<32xi16>
  %3 = arith.maxsi %2, %b : vector<32xi16>
  %4 = arith.extsi %3 : vector<32xi16> to vector<32xi32>
  %5 = arith.addi %4, %4 : vector<32xi32>
  %6 = arith.trunci %5 : vector<32xi32> to vector<32xi8>
  return %6 : vector<32xi8>
}

// CHECK-LABEL: @unsigned
// CHECK: %[[HALF:.*]] = arith.constant dense<-128>
// CHECK-COUNT-2: aievec.add_elem %arg{{.}}, %[[HALF]]
// CHECK-NEXT: aievec.min
// CHECK-NEXT: aievec.add_elem
func.func @unsigned(%a: vector<64xi8>, %b: vector<64xi8>) -> vector<64xi8> {
  %0 = arith.minui %a, %b : vector<64xi8>
  return %0 : vector<64xi8>
}

// CHECK-LABEL: @floats
// CHECK: %[[ZERO:.*]] = arith.constant dense<-0.0
// CHECK: aievec.mul_elem %arg0, %arg0 : vector<16xf32>, vector<16xf32>, vector<16xf32>
// CHECK-NEXT: aievec.sub_elem %[[ZERO]],
// CHECK: aievec.min {{.*}} : vector<16xi32>
// CHECK: aievec.srs
// CHECK-COUNT-2: aievec.ups {{.*}} : vector<16xbf16>, vector<16xf32>
// CHECK-NEXT: aievec.add_elem {{.*}} : vector<16xf32>
// CHECK-NEXT: aievec.srs
func.func @floats(%a: vector<16xf32>, %b: vector<16xbf16>) -> vector<16xbf16> {
  %0 = arith.mulf %a, %a : vector<16xf32>
  %1 = arith.negf %0 : vector<16xf32>
  %2 = arith.minnumf %1, %a fastmath<nnan> : vector<16xf32>
  %3 = arith.truncf %2 to_nearest_even : vector<16xf32> to vector<16xbf16>
  %4 = arith.addf %3, %b : vector<16xbf16>
  return %4 : vector<16xbf16>
}

// CHECK-LABEL: @scalars
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.addf
func.func @scalars(%a: bf16) -> bf16 {
  %0 = arith.mulf %a, %a fastmath<contract> : bf16
  %1 = arith.addf %0, %a fastmath<contract> : bf16
  return %1 : bf16
}

// The forms that AIE2 lacks are selected anew.
// CHECK-LABEL: @older_forms
// CHECK-NOT: aievec.srs
// CHECK-NOT: aievec.max {{.*}}xf32>
// CHECK: return
func.func @older_forms(%acc: vector<32xi32>, %a: vector<16xf32>, %b: vector<16xf32>) -> (vector<32xi8>, vector<16xf32>) {
  %0 = aievec.srs %acc : vector<32xi32>, vector<32xi8>
  %1 = aievec.max %a, %b : vector<16xf32>
  return %0, %1 : vector<32xi8>, vector<16xf32>
}
