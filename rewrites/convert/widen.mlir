// Templates of widen.pdll. `from` is a layout, and 8388608 is 2^23: one step of f32's exponent.

func.func @widen_by_shift(%x: $E0) -> f32 {
  %distance = arith.constant ${32 - from.width} : i32
  %bits = arith.bitcast %x : $E0 to ${from.bits}
  %code = arith.extui %bits : ${from.bits} to i32
  %shifted = arith.shli %code, %distance : i32
  %value = arith.bitcast %shifted : i32 to f32
  return %value : f32
}

func.func @widen(%x: $E0) -> f32 {
  %bits = arith.bitcast %x : $E0 to ${from.bits}
  %code = arith.extui %bits : ${from.bits} to i32
  %all_but_sign = arith.constant ${from.magnitude} : i32
  %magnitude = arith.andi %code, %all_but_sign : i32

  %extra_bits = arith.constant ${23 - from.mantissa} : i32
  %rebias = arith.constant ${(127 - from.bias) * 8388608} : i32
  %aligned = arith.shli %magnitude, %extra_bits : i32
  %normal = arith.addi %aligned, %rebias : i32

  // A subnormal is 2 * normal - least normal, which is below `normal` for subnormals alone.
  // No operand is a subnormal of f32, so this is fast, and right when the CPU flushes those.
  %rebias_doubled = arith.constant ${(128 - from.bias) * 8388608} : i32
  %least_normal = arith.bitcast %rebias_doubled : i32 to f32
  %doubled_bits = arith.addi %aligned, %rebias_doubled : i32
  %doubled = arith.bitcast %doubled_bits : i32 to f32
  %difference = arith.subf %doubled, %least_normal : f32
  %subnormal = arith.bitcast %difference : f32 to i32
  %size = arith.minsi %normal, %subnormal : i32

  %to_top = arith.constant ${32 - from.width} : i32
  %sign_bit = arith.constant 0x80000000 : i32
  %at_top = arith.shli %code, %to_top : i32
  %sign = arith.andi %at_top, %sign_bit : i32
  %finite = arith.ori %size, %sign : i32

  %all = "template.widen_${from.specials}"(%finite, %code, %magnitude) {from = $from}
      : (i32, i32, i32) -> i32
  %value = arith.bitcast %all : i32 to f32
  return %value : f32
}

// The mantissa stays, and so tells infinity from NaN.
func.func @widen_ieee(%finite: i32, %code: i32, %magnitude: i32) -> i32 {
  %largest = arith.constant ${from.largest} : i32
  %top_exponent = arith.constant 0x7F800000 : i32
  %is_special = arith.cmpi sgt, %magnitude, %largest : i32
  %special = arith.ori %finite, %top_exponent : i32
  %all = arith.select %is_special, %special, %finite : i32
  return %all : i32
}

func.func @widen_fn(%finite: i32, %code: i32, %magnitude: i32) -> i32 {
  %all = "template.widen_ieee"(%finite, %code, %magnitude) {from = $from} : (i32, i32, i32) -> i32
  return %all : i32
}

func.func @widen_fnuz(%finite: i32, %code: i32, %magnitude: i32) -> i32 {
  %nan_code = arith.constant ${from.nan} : i32
  %nan = arith.constant 0x7FC00000 : i32
  %is_nan = arith.cmpi eq, %code, %nan_code : i32
  %all = arith.select %is_nan, %nan, %finite : i32
  return %all : i32
}

func.func @widen_finite(%finite: i32, %code: i32, %magnitude: i32) -> i32 {
  return %finite : i32
}

// The code is f32's exponent field. Codes 0 and 255 also need the top bit of the mantissa,
// which turns zero into 2^-127 and infinity into NaN.
func.func @widen_exponent(%x: $E0) -> f32 {
  %mantissa = arith.constant 23 : i32
  %least = arith.constant 0x00400000 : i32
  %infinity = arith.constant 0x7F800000 : i32
  %nan = arith.constant 0x7FC00000 : i32
  %bits = arith.bitcast %x : $E0 to i8
  %code = arith.extui %bits : i8 to i32
  %power = arith.shli %code, %mantissa : i32
  %finite = arith.maxsi %power, %least : i32
  %is_nan = arith.cmpi eq, %power, %infinity : i32
  %all = arith.select %is_nan, %nan, %finite : i32
  %value = arith.bitcast %all : i32 to f32
  return %value : f32
}
