func.func @round_to_bf16(%level: f32, %scale: f32) -> f32 {
  %up = arith.constant 65537.0 : f32
  %back = arith.constant -65536.0 : f32
  %raised = arith.mulf %scale, %up : f32
  %excess = arith.mulf %scale, %back : f32
  %coarse = arith.mulf %level, %raised : f32
  %weight = math.fma %level, %excess, %coarse : f32
  return %weight : f32
}
