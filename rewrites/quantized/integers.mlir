// A code's step is an eighth up to 2, and doubles at the codes 16 and 24.
func.func @eighths_of_e2m3(%code: f6E2M3FN) -> f32 {
  %zero = arith.constant 0 : i8
  %c16 = arith.constant 16 : i8
  %c24 = arith.constant 24 : i8
  %c31 = arith.constant 31 : i8
  %eighth = arith.constant 0.125 : f32
  %bits = arith.bitcast %code : f6E2M3FN to i6
  %byte = arith.extui %bits : i6 to i8
  %size = arith.andi %byte, %c31 : i8
  %from16 = arith.maxui %size, %c16 : i8
  %past16 = arith.subi %from16, %c16 : i8
  %from24 = arith.maxui %size, %c24 : i8
  %past24 = arith.subi %from24, %c24 : i8
  %twice = arith.addi %past24, %past24 : i8
  %extra = arith.addi %past16, %twice : i8
  %count = arith.addi %size, %extra : i8
  %negated = arith.subi %zero, %count : i8
  %is_negative = arith.cmpi sgt, %byte, %c31 : i8
  %signed = arith.select %is_negative, %negated, %count : i8
  %word = arith.extsi %signed : i8 to i32
  %whole = arith.sitofp %word : i32 to f32
  %value = arith.mulf %whole, %eighth : f32
  return %value : f32
}
