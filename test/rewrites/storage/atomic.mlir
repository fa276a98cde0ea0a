// RUN: whittle opt %s --rewrites storage/atomic | FileCheck %s
// RUN: whittle run %s --input 3xf16=1.5 --input "3xi4=1 7 2" --input 3xf4E2M1FN=3 --input 1xf32=1 \
// RUN:   --expect f16=1.5 --expect i4=7 --expect f4E2M1FN=3 --expect "3xf16=1.5 3.5 1.5" \
// RUN:   --expect "3xi4=1 2 2" --expect "3xf4E2M1FN=3 -1 3" --expect 1xf32=3

// CHECK: memref.generic_atomic_rmw {{.*}} memref<?xf16>
// CHECK: arith.addf
// CHECK: memref.generic_atomic_rmw {{.*}} memref<?xi8>
// CHECK: arith.muli {{.*}} i4
// CHECK: memref.generic_atomic_rmw {{.*}} memref<?xi8>
// CHECK: memref.atomic_rmw addf {{.*}} -> f32
func.func @main(%halves: memref<3xf16>, %nibbles: memref<3xi4>, %codes: memref<3xf4E2M1FN>,
                %wide: memref<1xf32>) -> (f16, i4, f4E2M1FN) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %half = arith.constant 2.0 : f16
  %nibble = arith.constant -2 : i4
  %code = arith.constant -1.0 : f4E2M1FN
  %two = arith.constant 2.0 : f32
  %0 = memref.atomic_rmw addf %half, %halves[%c1] : (f16, memref<3xf16>) -> f16
  %1 = memref.atomic_rmw muli %nibble, %nibbles[%c1] : (i4, memref<3xi4>) -> i4
  %2 = memref.atomic_rmw assign %code, %codes[%c1] : (f4E2M1FN, memref<3xf4E2M1FN>) -> f4E2M1FN
  %3 = memref.atomic_rmw addf %two, %wide[%c0] : (f32, memref<1xf32>) -> f32
  return %0, %1, %2 : f16, i4, f4E2M1FN
}
