// Templates of narrow.pdll. `from` and `to` are layouts. A size is the bits of |x|, which order as
// integers do. A code is a result without its sign.

func.func @split_sign(%x: $E0) -> (${from.bits}, i1) {
  %zero = arith.constant 0 : ${from.bits}
  %all_but_sign = arith.constant ${from.magnitude} : ${from.bits}
  %bits = arith.bitcast %x : $E0 to ${from.bits}
  %size = arith.andi %bits, %all_but_sign : ${from.bits}
  %negative = arith.cmpi slt, %bits, %zero : ${from.bits}
  return %size, %negative : ${from.bits}, i1
}

func.func @narrow(%x: $E0) -> ${to.type} {
  %size, %negative = "template.split_sign"(%x) {from = $from} : ($E0) -> (${from.bits}, i1)
  %one = arith.constant 1 : ${from.bits}
  %mantissa = arith.constant ${from.mantissa} : ${from.bits}

  // Taking off the exponents that the result lacks leaves its code, with extra low bits. Below the
  // least normal result it leaves the significand, and one more bit drops for each exponent.
  %least_normal = arith.constant ${from.bias - to.bias + 1} : ${from.bits}
  %field = arith.shrui %size, %mantissa : ${from.bits}
  %exponent = arith.maxsi %field, %one : ${from.bits}
  %floor = arith.minsi %exponent, %least_normal : ${from.bits}
  %lacking = arith.subi %floor, %one : ${from.bits}
  %offset = arith.shli %lacking, %mantissa : ${from.bits}
  %long = arith.subi %size, %offset : ${from.bits}
  %reach = arith.constant ${from.mantissa - to.mantissa + from.bias - to.bias + 1} : ${from.bits}
  %everything = arith.constant ${from.mantissa + 2} : ${from.bits}
  %excess = arith.subi %reach, %floor : ${from.bits}
  %dropped = arith.minsi %excess, %everything : ${from.bits}

  %kept = arith.shrui %long, %dropped : ${from.bits}
  %odd = arith.andi %kept, %one : ${from.bits}
  %code = "template.round_and_limit"(%long, %dropped, %odd, %size, %negative)
      {from = $from, to = $to, mode = "$mode"}
      : (${from.bits}, ${from.bits}, ${from.bits}, ${from.bits}, i1) -> ${from.bits}
  %result = "template.finish_narrowing"(%code, %size, %x) {from = $from, to = $to}
      : (${from.bits}, ${from.bits}, $E0) -> ${to.type}
  return %result : ${to.type}
}

// Drops the low bits of %long. What overflows becomes whatever stands for infinity, unless the mode
// rounds it toward zero.
func.func @round_and_limit(%long: $E0, %dropped: $E0, %odd: $E0, %size: $E0, %negative: i1) -> $E0 {
  %one = arith.constant 1 : $E0
  %place = arith.shli %one, %dropped : $E0
  %low_bits = arith.subi %place, %one : $E0
  %increment, %truncates = "template.increment_$mode"(%low_bits, %odd, %negative)
      : ($E0, $E0, i1) -> ($E0, i1)
  %raised = arith.addi %long, %increment : $E0
  %rounded = arith.shrui %raised, %dropped : $E0

  %source_infinity = arith.constant ${from.infinity} : $E0
  %largest = arith.constant ${to.largest} : $E0
  %infinity = arith.constant ${to.infinity} : $E0
  %is_finite = arith.cmpi slt, %size, %source_infinity : $E0
  %stays_finite = arith.andi %is_finite, %truncates : i1
  %limit = arith.select %stays_finite, %largest, %infinity : $E0
  %code = arith.minsi %rounded, %limit : $E0
  return %code : $E0
}

// Each mode gives what to add before the low bits drop, and whether it rounds toward zero.
func.func @increment_to_nearest_even(%low_bits: $E0, %odd: $E0, %negative: i1) -> ($E0, i1) {
  %one = arith.constant 1 : $E0
  %false = arith.constant false
  %under_half = arith.shrui %low_bits, %one : $E0
  %increment = arith.addi %under_half, %odd : $E0
  return %increment, %false : $E0, i1
}

func.func @increment_to_nearest_away(%low_bits: $E0, %odd: $E0, %negative: i1) -> ($E0, i1) {
  %one = arith.constant 1 : $E0
  %increment, %truncates = "template.increment_to_nearest_even"(%low_bits, %one, %negative)
      : ($E0, $E0, i1) -> ($E0, i1)
  return %increment, %truncates : $E0, i1
}

func.func @increment_toward_zero(%low_bits: $E0, %odd: $E0, %negative: i1) -> ($E0, i1) {
  %zero = arith.constant 0 : $E0
  %true = arith.constant true
  return %zero, %true : $E0, i1
}

func.func @increment_upward(%low_bits: $E0, %odd: $E0, %negative: i1) -> ($E0, i1) {
  %zero = arith.constant 0 : $E0
  %increment = arith.select %negative, %zero, %low_bits : $E0
  return %increment, %negative : $E0, i1
}

func.func @increment_downward(%low_bits: $E0, %odd: $E0, %negative: i1) -> ($E0, i1) {
  %true = arith.constant true
  %positive = arith.xori %negative, %true : i1
  %increment, %truncates = "template.increment_upward"(%low_bits, %odd, %positive)
      : ($E0, $E0, i1) -> ($E0, i1)
  return %increment, %truncates : $E0, i1
}

func.func @narrow_by_adding(%x: $E0) -> ${to.type} {
  %size, %negative = "template.split_sign"(%x) {from = $from} : ($E0) -> (${from.bits}, i1)
  // The size that would round to the code of an overflow. Nothing larger needs telling apart.
  %ceiling = arith.constant
      ${to.infinity * (from.unit floordiv to.unit) + (from.bias - to.bias) * from.unit} : ${from.bits}
  %limited = arith.minsi %size, %ceiling : ${from.bits}

  %exponent_bits = arith.constant ${from.infinity} : ${from.bits}
  %least_normal = arith.constant ${(from.bias - to.bias + 1) * from.unit} : ${from.bits}
  %leading = arith.andi %limited, %exponent_bits : ${from.bits}
  %binade = arith.maxsi %leading, %least_normal : ${from.bits}

  // The low bits of the sum count the result's last places.
  %lift = arith.constant ${(from.mantissa - to.mantissa) * from.unit} : ${from.bits}
  %addend_bits = arith.addi %binade, %lift : ${from.bits}
  %addend = arith.bitcast %addend_bits : ${from.bits} to $E0
  %value = arith.bitcast %limited : ${from.bits} to $E0
  %sum = arith.addf %value, %addend : $E0
  %sum_bits = arith.bitcast %sum : $E0 to ${from.bits}
  %places = arith.subi %sum_bits, %addend_bits : ${from.bits}

  %extra_bits = arith.constant ${from.mantissa - to.mantissa} : ${from.bits}
  %binades_below = arith.subi %binade, %least_normal : ${from.bits}
  %codes_below = arith.shrui %binades_below, %extra_bits : ${from.bits}
  %code = arith.addi %codes_below, %places : ${from.bits}
  %result = "template.finish_narrowing"(%code, %size, %x) {from = $from, to = $to}
      : (${from.bits}, ${from.bits}, $E0) -> ${to.type}
  return %result : ${to.type}
}

// Gives a code the sign of %x, or makes it NaN. A NaN arrives with the code of an overflow.
func.func @finish_narrowing(%code: $E0, %size: $E0, %x: $E2) -> ${to.type} {
  %distance = arith.constant ${from.width - to.width} : $E0
  %sign_bit = arith.constant ${to.magnitude + 1} : $E0
  %infinity = arith.constant ${from.infinity} : $E0
  %bits = arith.bitcast %x : $E2 to $E0
  %top = arith.shrui %bits, %distance : $E0
  %sign = arith.andi %top, %sign_bit : $E0
  %is_nan = arith.cmpi sgt, %size, %infinity : $E0
  %signed = "template.encode_${to.specials}"(%code, %sign, %is_nan) {to = $to} : ($E0, $E0, i1) -> $E0
  %short = arith.trunci %signed : $E0 to ${to.bits}
  %result = arith.bitcast %short : ${to.bits} to ${to.type}
  return %result : ${to.type}
}

func.func @encode_ieee(%code: $E0, %sign: $E0, %is_nan: i1) -> $E0 {
  %nan = arith.constant ${to.nan} : $E0
  %magnitude = arith.select %is_nan, %nan, %code : $E0
  %signed = arith.ori %magnitude, %sign : $E0
  return %signed : $E0
}

func.func @encode_finite(%code: $E0, %sign: $E0, %is_nan: i1) -> $E0 {
  %signed = "template.encode_ieee"(%code, %sign, %is_nan) {to = $to} : ($E0, $E0, i1) -> $E0
  return %signed : $E0
}

func.func @encode_fn(%code: $E0, %sign: $E0, %is_nan: i1) -> $E0 {
  %signed = arith.ori %code, %sign : $E0
  return %signed : $E0
}

// Zero takes no sign: adding all ones carries into the sign bit for every other code.
func.func @encode_fnuz(%code: $E0, %sign: $E0, %is_nan: i1) -> $E0 {
  %ones = arith.constant ${to.magnitude} : $E0
  %carry = arith.addi %code, %ones : $E0
  %sign_unless_zero = arith.andi %sign, %carry : $E0
  %signed = arith.ori %code, %sign_unless_zero : $E0
  return %signed : $E0
}

func.func @narrow_by_shift(%x: f32) -> ${to.type} {
  %size, %negative = "template.split_sign"(%x) {from = $from} : (f32) -> (i32, i1)
  %infinity = arith.constant ${from.infinity} : i32
  %quiet = arith.constant ${from.unit floordiv 2} : i32
  %bits = arith.bitcast %x : f32 to i32
  %is_nan = arith.cmpi sgt, %size, %infinity : i32
  %nan = arith.ori %bits, %quiet : i32
  %raised = "template.add_half_place"(%bits) {to = $to} : (i32) -> i32
  %all = arith.select %is_nan, %nan, %raised : i32
  %result = "template.top_bits"(%all) {to = $to} : (i32) -> ${to.type}
  return %result : ${to.type}
}

// A carry runs on into the exponent, and from the largest value to infinity.
func.func @add_half_place(%bits: i32) -> i32 {
  %one = arith.constant 1 : i32
  %dropped = arith.constant ${32 - to.width} : i32
  %under_half = arith.constant ${4194304 floordiv to.unit - 1} : i32
  %kept = arith.shrui %bits, %dropped : i32
  %odd = arith.andi %kept, %one : i32
  %past_tie = arith.ori %bits, %odd : i32
  %raised = arith.addi %past_tie, %under_half : i32
  return %raised : i32
}

func.func @top_bits(%bits: i32) -> ${to.type} {
  %dropped = arith.constant ${32 - to.width} : i32
  %kept = arith.shrui %bits, %dropped : i32
  %short = arith.trunci %kept : i32 to ${to.bits}
  %result = arith.bitcast %short : ${to.bits} to ${to.type}
  return %result : ${to.type}
}

func.func @narrow_to_exponent(%x: $E0) -> ${to.type} {
  %size, %negative = "template.split_sign"(%x) {from = $from} : ($E0) -> (${from.bits}, i1)
  %long = "template.above_least_scale_$E0"(%size) : (${from.bits}) -> ${from.bits}
  // The significand is always 1, which is odd, so ties go up.
  %one = arith.constant 1 : ${from.bits}
  %false = arith.constant false
  %mantissa = arith.constant ${from.mantissa} : ${from.bits}
  %code = "template.round_and_limit"(%long, %mantissa, %one, %size, %false)
      {from = $from, to = $to, mode = "$mode"}
      : (${from.bits}, ${from.bits}, ${from.bits}, ${from.bits}, i1) -> ${from.bits}

  %zero = arith.constant 0 : ${from.bits}
  %nan = arith.constant ${to.nan} : ${from.bits}
  %nonzero = arith.cmpi sgt, %size, %zero : ${from.bits}
  %below_zero = arith.andi %negative, %nonzero : i1
  %all = arith.select %below_zero, %nan, %code : ${from.bits}
  %short = arith.trunci %all : ${from.bits} to ${to.bits}
  %result = arith.bitcast %short : ${to.bits} to ${to.type}
  return %result : ${to.type}
}

// These count from 2^-127: exponents above the mantissa, and 0 for anything smaller.
// In f32 the first of those exponents is subnormal, and takes a shift.
func.func @above_least_scale_f32(%size: i32) -> i32 {
  %least = arith.constant 0x00400000 : i32
  %limited = arith.maxsi %size, %least : i32
  %above = arith.subi %limited, %least : i32
  %normalized = arith.addi %above, %above : i32
  %long = arith.minui %normalized, %size : i32
  return %long : i32
}

func.func @above_least_scale_f64(%size: i64) -> i64 {
  %least = arith.constant 0x3800000000000000 : i64
  %limited = arith.maxsi %size, %least : i64
  %long = arith.subi %limited, %least : i64
  return %long : i64
}
