// Complex ops that undo each other in exact arithmetic are all computed.
// RUN: whittle run %s --numerics=strict --input f32=1 --input f32=1e10 | FileCheck %s
// RUN: whittle run %s --script=reference --input f32=1 --input f32=1e10 | FileCheck %s

// CHECK: f32=0
// CHECK-NEXT: f32=0
// CHECK-NEXT: f32=0
// CHECK-NEXT: f32={{-?}}nan
// CHECK-NEXT: f32=inf
func.func @main(%small: f32, %large: f32) -> (f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %x = complex.create %small, %small : complex<f32>
  %y = complex.create %large, %zero : complex<f32>

  %difference = complex.sub %x, %y : complex<f32>
  %added_back = complex.add %difference, %y : complex<f32>
  %0 = complex.re %added_back : complex<f32>

  %sum = complex.add %x, %y : complex<f32>
  %taken_back = complex.sub %sum, %y : complex<f32>
  %1 = complex.re %taken_back : complex<f32>

  %origin = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %negated = complex.neg %y : complex<f32>
  %plus_zero = complex.add %negated, %origin : complex<f32>
  %2 = complex.im %plus_zero : complex<f32>

  %infinite = complex.exp %y : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %times_one = complex.mul %infinite, %one : complex<f32>
  %3 = complex.im %times_one : complex<f32>

  %logarithm = complex.log %infinite : complex<f32>
  %4 = complex.re %logarithm : complex<f32>
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}
