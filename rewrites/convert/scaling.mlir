// Templates of scaling.pdll.

func.func @exponent_of(%scale: $E0) -> f8E8M0FNU {
  %wide = $cast %scale : $E0 to $wide
  %exponent = arith.truncf %wide toward_zero : $wide to f8E8M0FNU
  return %exponent : f8E8M0FNU
}

// %like only lends its shape.
func.func @scale_as(%scale: f8E8M0FNU, %like: $E1) -> ${to.type} {
  %wide = arith.extf %scale : f8E8M0FNU to f32
  %factor = $cast %wide : f32 to ${to.type}
  return %factor : ${to.type}
}

// The subtraction wraps, and so NaN, code 255, stays.
func.func @invert_scale(%scale: f8E8M0FNU) -> f8E8M0FNU {
  %twice_bias = arith.constant 254 : i8
  %code = arith.bitcast %scale : f8E8M0FNU to i8
  %negated = arith.subi %twice_bias, %code : i8
  %inverse = arith.bitcast %negated : i8 to f8E8M0FNU
  return %inverse : f8E8M0FNU
}
