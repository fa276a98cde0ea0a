// The ops' meanings, against numbers worked out from their definitions.
// RUN: whittle opt %s --rewrites aie/expand --rewrites aie/expand_bits --rewrites aie/expand_sums \
// RUN:   | FileCheck %s --implicit-check-not=aievec

// 300 * 300 = 90000 wraps to 24464.
// DEFINE: %{integers} = whittle run %s --function integers --input i16=300 --input i16=-7 \
// DEFINE:   --expect i32=90000 --expect i16=24464 --expect i32=87900 --expect i32=92100 \
// DEFINE:   --expect i16=293 --expect i16=307 --expect i16=-7 --expect i16=300
// RUN: %{integers}
// RUN: %{integers} --script reference

// 1.5 * 1.0234375 = 1.53515625 is halfway between two bf16 values, and 1.53125 is the even one.
// 2^64 * 2^64 overflows when rounded alone, but not once 1.5 * 2^127 is taken off.
// RUN: whittle run %s --function floats --input bf16=1.5 --input bf16=1.0234375 --input f32=2 \
// RUN:   --expect bf16=1.53125 --expect f32=3.53515625 --expect f32=0.46484375 --expect f32=4
// RUN: whittle run %s --function floats --input bf16=18446744073709551616 \
// RUN:   --input bf16=18446744073709551616 --input f32=-2.5521177519070385e38 --expect bf16=inf \
// RUN:   --expect f32=8.507059173023462e37 --expect f32=-inf --expect f32=inf

// CHECK-LABEL: @integers
// CHECK: arith.muli {{.*}} : vector<32xi32>
func.func @integers(%x: i16, %y: i16) -> (i32, i16, i32, i32, i16, i16, i16, i16) {
  %a = vector.broadcast %x : i16 to vector<32xi16>
  %b = vector.broadcast %y : i16 to vector<32xi16>
  %0 = aievec.mul_elem %a, %a : vector<32xi16>, vector<32xi16>, vector<32xi32>
  %1 = aievec.srs %0 : vector<32xi32>, vector<32xi16>
  %2 = aievec.mac_elem %a, %b, %0 : vector<32xi16>, vector<32xi16>, vector<32xi32>
  %3 = aievec.mac_elem %a, %b, %0 {fmsub} : vector<32xi16>, vector<32xi16>, vector<32xi32>
  %4 = aievec.add_elem %a, %b : vector<32xi16>
  %5 = aievec.sub_elem %a, %b : vector<32xi16>
  %6 = aievec.min %a, %b : vector<32xi16>
  %7 = aievec.max %a, %b : vector<32xi16>
  %r0 = vector.extract %0[0] : i32 from vector<32xi32>
  %r1 = vector.extract %1[1] : i16 from vector<32xi16>
  %r2 = vector.extract %2[2] : i32 from vector<32xi32>
  %r3 = vector.extract %3[3] : i32 from vector<32xi32>
  %r4 = vector.extract %4[4] : i16 from vector<32xi16>
  %r5 = vector.extract %5[5] : i16 from vector<32xi16>
  %r6 = vector.extract %6[6] : i16 from vector<32xi16>
  %r7 = vector.extract %7[7] : i16 from vector<32xi16>
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7 : i32, i16, i32, i32, i16, i16, i16, i16
}

// CHECK-LABEL: @floats
// CHECK-COUNT-2: math.fma
func.func @floats(%x: bf16, %y: bf16, %z: f32) -> (bf16, f32, f32, f32) {
  %a = vector.broadcast %x : bf16 to vector<16xbf16>
  %b = vector.broadcast %y : bf16 to vector<16xbf16>
  %c = vector.broadcast %z : f32 to vector<16xf32>
  %product = aievec.mul_elem %a, %b : vector<16xbf16>, vector<16xbf16>, vector<16xf32>
  %0 = aievec.srs %product : vector<16xf32>, vector<16xbf16>
  %1 = aievec.mac_elem %a, %b, %c : vector<16xbf16>, vector<16xbf16>, vector<16xf32>
  %2 = aievec.mac_elem %a, %b, %c {fmsub} : vector<16xbf16>, vector<16xbf16>, vector<16xf32>
  %3 = aievec.mul_elem %c, %c : vector<16xf32>, vector<16xf32>, vector<16xf32>
  %r0 = vector.extract %0[0] : bf16 from vector<16xbf16>
  %r1 = vector.extract %1[1] : f32 from vector<16xf32>
  %r2 = vector.extract %2[2] : f32 from vector<16xf32>
  %r3 = vector.extract %3[3] : f32 from vector<16xf32>
  return %r0, %r1, %r2, %r3 : bf16, f32, f32, f32
}

// Only a mac_elem may round once.
// CHECK-LABEL: @unfused
// CHECK-NEXT: arith.mulf %arg0, %arg0 : vector
// CHECK-NEXT: arith.addf %{{.*}}, %arg0 : vector
func.func private @unfused(%a: vector<16xf32>) -> vector<16xf32> {
  %0 = aievec.mul_elem %a, %a : vector<16xf32>, vector<16xf32>, vector<16xf32>
  %1 = aievec.add_elem %0, %a : vector<16xf32>
  return %1 : vector<16xf32>
}

// -77 * 8 >> 4 = -38.5 rounds down, and 9000 * 8 >> 4 and its negative saturate.
// RUN: whittle run %s --function shifts --input i16=-77 --input i32=4 --expect i8=-39
// RUN: whittle run %s --function shifts --input i16=9000 --input i32=4 --expect i8=127
// RUN: whittle run %s --function shifts --input i16=-9000 --input i32=4 --expect i8=-128
func.func @shifts(%x: i16, %places: i32) -> i8 {
  %a = vector.broadcast %x : i16 to vector<32xi16>
  %acc = aievec.ups %a {shift = 3 : i8} : vector<32xi16>, vector<32xi32>
  %0 = aievec.srs %acc, %places : vector<32xi32>, i32, vector<32xi8>
  %r0 = vector.extract %0[5] : i8 from vector<32xi8>
  return %r0 : i8
}

// With lanes 0, 1, 2... as both signal and taps, result 2 is 2 * 0 + 3 * 1 + 4 * 2 + 5 * 3.
// RUN: whittle run %s --function filters --input i64=100 --expect i64=26 --expect i64=126 --expect i64=74
func.func @filters(%x: i64) -> (i64, i64, i64) {
  %counted = vector.step : vector<32xindex>
  %a = arith.index_cast %counted : vector<32xindex> to vector<32xi16>
  %acc = vector.broadcast %x : i64 to vector<16xi64>
  %0 = aievec.mul_conv %a, %a {M = 16 : i32, N = 4 : i32} : vector<32xi16>, vector<32xi16>, vector<16xi64>
  %1 = aievec.fma_conv %a, %a, %acc {M = 16 : i32, N = 4 : i32} : vector<32xi16>, vector<32xi16>, vector<16xi64>
  %2 = aievec.fma_conv %a, %a, %acc {M = 16 : i32, N = 4 : i32, fmsub}
      : vector<32xi16>, vector<32xi16>, vector<16xi64>
  %r0 = vector.extract %0[2] : i64 from vector<16xi64>
  %r1 = vector.extract %1[2] : i64 from vector<16xi64>
  %r2 = vector.extract %2[2] : i64 from vector<16xi64>
  return %r0, %r1, %r2 : i64, i64, i64
}
