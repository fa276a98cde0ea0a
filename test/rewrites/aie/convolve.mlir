// test/transform_scripts/aie_sums.py runs what these rules select.
// RUN: whittle opt %root/rewrites/aie/examples/filters.mlir --script aie | FileCheck %s

// CHECK-LABEL: @tree
// CHECK-COUNT-1: aievec.fma_conv
// CHECK-NOT: aievec

// Six taps and 20 results are two instructions by two.
// CHECK-LABEL: @gaps
// CHECK-COUNT-4: aievec.fma_conv {{.*}} {M = 16 : i32, N = 4 : i32, fmsub}
// CHECK-NOT: aievec

// One tap needs 16 bits, so both are given them.
// CHECK-LABEL: @extended
// CHECK: aievec.fma_conv {{.*}} : vector<32xi16>, vector<32xi16>, vector<16xi64>
// CHECK-NOT: aievec

// The sum stays in the accumulator from one filter to the next.
// CHECK-LABEL: @far
// CHECK: aievec.fma_conv
// CHECK-NOT: aievec.ups
// CHECK: aievec.fma_conv

// Only the first window and the last are still read.
// CHECK-LABEL: @loads
// CHECK-COUNT-2: vector.load
// CHECK-NOT: vector.load
// CHECK: aievec.mul_conv
