func.func @two_fmas(%a: i32, %b: i32, %sum: f32) -> f32 {
  %c16 = arith.constant 16 : i32
  %top = arith.constant 0xFFFF0000 : i32
  %a_top = arith.andi %a, %top : i32
  %b_top = arith.andi %b, %top : i32
  %a_raised = arith.shli %a, %c16 : i32
  %b_raised = arith.shli %b, %c16 : i32
  %a_high = arith.bitcast %a_top : i32 to f32
  %b_high = arith.bitcast %b_top : i32 to f32
  %a_low = arith.bitcast %a_raised : i32 to f32
  %b_low = arith.bitcast %b_raised : i32 to f32
  %first = math.fma %a_high, %b_high, %sum : f32
  %second = math.fma %a_low, %b_low, %first : f32
  return %second : f32
}
