func.func @flushed(%bits: i32) -> f32 {
  %none = arith.constant 0 : i32
  %exponent_bits = arith.constant 0x7F800000 : i32
  %sign_bit = arith.constant 0x80000000 : i32
  %exponent = arith.andi %bits, %exponent_bits : i32
  %sign = arith.andi %bits, %sign_bit : i32
  %is_tiny = arith.cmpi eq, %exponent, %none : i32
  %kept = arith.select %is_tiny, %sign, %bits : i32
  %value = arith.bitcast %kept : i32 to f32
  return %value : f32
}

func.func @flushed_fma(%a: i32, %b: i32, %sum: f32) -> f32 {
  %sum_bits = arith.bitcast %sum : f32 to i32
  %left = "template.flushed"(%a) : (i32) -> f32
  %right = "template.flushed"(%b) : (i32) -> f32
  %start = "template.flushed"(%sum_bits) : (i32) -> f32
  %exact = math.fma %left, %right, %start : f32
  %bits = arith.bitcast %exact : f32 to i32
  %result = "template.flushed"(%bits) : (i32) -> f32
  return %result : f32
}
