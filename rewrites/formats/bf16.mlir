// bf16: each weight rounded to nearest even. With no scales there are no groups; 16 bits a weight.

func.func @quantize(%weight: f32) -> bf16 {
  %code = arith.truncf %weight : f32 to bf16
  return %code : bf16
}

func.func @dequantize(%code: bf16) -> f32 {
  %weight = arith.extf %code : bf16 to f32
  return %weight : f32
}
