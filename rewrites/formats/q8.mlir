// q8: signed 8-bit codes, and an f16 scale for each 32. 8.5 bits a weight.
// It decodes as ggml's Q8_0 does, but rounds some weights to the neighbouring code.

// The largest size becomes 127.
func.func @measure(%group: vector<32xf32>) -> f16 {
  %top = arith.constant 127.0 : f32
  %f16_max = arith.constant 65504.0 : f32
  %sizes = math.absf %group : vector<32xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<32xf32> into f32
  %exact = arith.divf %largest, %top : f32
  %finite = arith.minimumf %exact, %f16_max : f32
  %scale = arith.truncf %finite : f32 to f16
  return %scale : f16
}

func.func @quantize(%weight: f32, %scale: f16) -> i8 {
  %bottom = arith.constant -127.0 : f32
  %top = arith.constant 127.0 : f32
  %step = arith.extf %scale : f16 to f32
  %ratio = arith.divf %weight, %step : f32
  // These two also turn the NaN of 0 / 0 into a code.
  %capped = arith.minnumf %ratio, %top : f32
  %clamped = arith.maxnumf %capped, %bottom : f32
  %whole = math.roundeven %clamped : f32
  %code = arith.fptosi %whole : f32 to i8
  return %code : i8
}

func.func @dequantize(%code: i8, %scale: f16) -> f32 {
  %wide = arith.extsi %code : i8 to i32
  %whole = arith.sitofp %wide : i32 to f32
  %step = arith.extf %scale : f16 to f32
  %weight = arith.mulf %whole, %step : f32
  return %weight : f32
}
