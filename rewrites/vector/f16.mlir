// Templates of f16.pdll.

func.func @half_to_float(%x: f16) -> f32 {
  %bits = arith.bitcast %x : f16 to i16
  %half = llvm.bitcast %bits : i16 to f16
  %value = llvm.fpext %half : f16 to f32
  return %value : f32
}

func.func @float_to_half(%x: f32) -> f16 {
  %half = llvm.fptrunc %x : f32 to f16
  %bits = llvm.bitcast %half : f16 to i16
  %result = arith.bitcast %bits : i16 to f16
  return %result : f16
}

func.func @e5m2_through_half(%x: f8E5M2) -> f32 {
  %c8 = arith.constant 8 : i16
  %code = arith.bitcast %x : f8E5M2 to i8
  %low = arith.extui %code : i8 to i16
  %bits = arith.shli %low, %c8 : i16
  %half = arith.bitcast %bits : i16 to f16
  %value = arith.extf %half : f16 to f32
  return %value : f32
}

// The shift leaves a copy of the sign in the exponent's top bit. That bit must be set for NaN alone,
// and adding one last place flips it for NaN alone, as only a magnitude of all ones carries that far.
func.func @e4m3_through_half(%x: f8E4M3FN) -> f32 {
  %c7 = arith.constant 7 : i16
  %last_place = arith.constant 0x0080 : i16
  %top_exponent_bit = arith.constant 0x4000 : i16
  %bias_difference = arith.constant 256.0 : f32
  %code = arith.bitcast %x : f8E4M3FN to i8
  %signed = arith.extsi %code : i8 to i16
  %aligned = arith.shli %signed, %c7 : i16
  %next = arith.addi %aligned, %last_place : i16
  %flip = arith.andi %next, %top_exponent_bit : i16
  %bits = arith.xori %aligned, %flip : i16
  %half = arith.bitcast %bits : i16 to f16
  %small = arith.extf %half : f16 to f32
  %value = arith.mulf %small, %bias_difference : f32
  return %value : f32
}
