// Templates of arithmetic.pdll.

// In a type without NaN, 0 / 0 and the like give +0: CPUs differ on the sign of a new NaN.
func.func @round_result(%value: f32) -> ${to.type} {
  %nan_code = arith.constant ${to.nan} : i32
  %zero_code = arith.constant 0 : i32
  %lacks_nan = arith.cmpi eq, %nan_code, %zero_code : i32
  %infinity = arith.constant 0x7F800000 : i32
  %all_but_sign = arith.constant 0x7FFFFFFF : i32
  %zero = arith.constant 0.0 : f32
  %bits = arith.bitcast %value : f32 to i32
  %size = arith.andi %bits, %all_but_sign : i32
  %is_nan = arith.cmpi sgt, %size, %infinity : i32
  %is_lost = arith.andi %is_nan, %lacks_nan : i1
  %settled = arith.select %is_lost, %zero, %value : f32
  %result = arith.truncf %settled : f32 to ${to.type}
  return %result : ${to.type}
}

func.func @multiply_in_f64(%x: $E0, %y: $E0) -> $E0 {
  %wide_x = arith.extf %x : $E0 to f64
  %wide_y = arith.extf %y : $E0 to f64
  %product = arith.mulf %wide_x, %wide_y : f64
  %result = arith.truncf %product : f64 to $E0
  return %result : $E0
}

// The product is exact. The sum's rounding error comes from Knuth's two-sum.
func.func @fma_in_f64(%x: $E0, %y: $E0, %z: $E0) -> $E0 {
  %wide_x = arith.extf %x : $E0 to f64
  %wide_y = arith.extf %y : $E0 to f64
  %addend = arith.extf %z : $E0 to f64
  %product = arith.mulf %wide_x, %wide_y : f64
  %sum = arith.addf %product, %addend : f64
  %addend_taken = arith.subf %sum, %product : f64
  %product_taken = arith.subf %sum, %addend_taken : f64
  %addend_left = arith.subf %addend, %addend_taken : f64
  %product_left = arith.subf %product, %product_taken : f64
  %error = arith.addf %product_left, %addend_left : f64

  // Rounds an inexact sum to odd: back one place if it overshot, then the last bit set.
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1 : i64
  %to_sign = arith.constant 63 : i64
  %sum_bits = arith.bitcast %sum : f64 to i64
  %error_bits = arith.bitcast %error : f64 to i64
  %signs = arith.xori %sum_bits, %error_bits : i64
  %overshot = arith.shrui %signs, %to_sign : i64
  %truncated = arith.subi %sum_bits, %overshot : i64
  %odd_bits = arith.ori %truncated, %one : i64
  %odd = arith.bitcast %odd_bits : i64 to f64
  %inexact = arith.cmpf one, %error, %zero : f64
  %marked = arith.select %inexact, %odd, %sum : f64
  %result = arith.truncf %marked : f64 to $E0
  return %result : $E0
}

// A type without a sign has no zero or subnormals either.
func.func @is_normal(%x: $E0) -> i1 {
  %all_but_sign = arith.constant ${from.magnitude} : ${from.bits}
  %least = arith.constant ${from.unit - from.unsigned} : ${from.bits}
  %largest = arith.constant ${from.largest} : ${from.bits}
  %code = arith.bitcast %x : $E0 to ${from.bits}
  %magnitude = arith.andi %code, %all_but_sign : ${from.bits}
  %large_enough = arith.cmpi uge, %magnitude, %least : ${from.bits}
  %finite = arith.cmpi ule, %magnitude, %largest : ${from.bits}
  %normal = arith.andi %large_enough, %finite : i1
  return %normal : i1
}
