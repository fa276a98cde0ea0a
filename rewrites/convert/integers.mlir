// Templates of integers.pdll. To round to odd is to drop low bits, and to set the last bit that is
// kept if any of those was set.

// What f32 cannot hold loses its low byte, which leaves at least 16 bits.
func.func @integer_to_odd(%n: $E0) -> f32 {
  %low_bits = arith.constant 255 : $E0
  %high_bits = arith.constant -256 : $E0
  %low = arith.andi %n, %low_bits : $E0
  %carry = arith.addi %low, %low_bits : $E0
  %marked = arith.ori %n, %carry : $E0
  %odd = arith.andi %marked, %high_bits : $E0

  // Signed numbers are moved up by half the range, so that one comparison checks both ends.
  %half_range = arith.constant ${signed * 8388608} : $E0
  %range = arith.constant 16777216 : $E0
  %moved = arith.addi %n, %half_range : $E0
  %fits = arith.cmpi ult, %moved, %range : $E0
  %short = arith.select %fits, %n, %odd : $E0
  %value = $cast %short : $E0 to f32
  return %value : f32
}

// Keeps the top 31 bits of the size, and scales them back by a power of two.
func.func @long_integer_to_odd(%n: $E0) -> f64 {
  %zero = arith.constant 0 : $E0
  %is_signed = arith.constant $signed : i1
  %top_set = arith.cmpi slt, %n, %zero : $E0
  %negative = arith.andi %top_set, %is_signed : i1
  %negated = arith.subi %zero, %n : $E0
  %size = arith.select %negative, %negated, %n : $E0

  %spare = arith.constant ${bits - 31} : $E0
  %leading_zeros = math.ctlz %size : $E0
  %excess = arith.subi %spare, %leading_zeros : $E0
  %dropped = arith.maxsi %excess, %zero : $E0
  %kept = arith.shrui %size, %dropped : $E0
  %restored = arith.shli %kept, %dropped : $E0
  %inexact = arith.cmpi ne, %restored, %size : $E0
  %mark = arith.extui %inexact : i1 to i32
  %top = arith.trunci %kept : $E0 to i32
  %odd = arith.ori %top, %mark : i32
  %significand = arith.sitofp %odd : i32 to f64

  // Any exponent past 255 overflows every narrow type.
  %enough = arith.constant 255 : $E0
  %bias = arith.constant 1023 : i64
  %negative_bias = arith.constant ${2048 + 1023} : i64
  %mantissa = arith.constant 52 : i64
  %limited = arith.minsi %dropped, %enough : $E0
  %byte = arith.trunci %limited : $E0 to i8
  %exponent = arith.extui %byte : i8 to i64
  %sign_and_bias = arith.select %negative, %negative_bias, %bias : i64
  %field = arith.addi %exponent, %sign_and_bias : i64
  %scale_bits = arith.shli %field, %mantissa : i64
  %scale = arith.bitcast %scale_bits : i64 to f64
  %value = arith.mulf %significand, %scale : f64
  return %value : f64
}
