// q4: 4-bit codes offset by 8, and an f16 scale for each 32. 4.5 bits a weight.
// It decodes as ggml's Q4_0 does, but rounds some weights to the neighbouring code.

// The weight of the largest size becomes -8, whatever its sign, so that all 16 codes serve.
func.func @measure(%group: vector<32xf32>) -> f16 {
  %bottom = arith.constant -8.0 : f32
  %f16_min = arith.constant -65504.0 : f32
  %f16_max = arith.constant 65504.0 : f32
  %high = vector.reduction <maximumf>, %group : vector<32xf32> into f32
  %low = vector.reduction <minimumf>, %group : vector<32xf32> into f32
  %depth = arith.negf %low : f32
  %high_wins = arith.cmpf ogt, %high, %depth : f32
  %extreme = arith.select %high_wins, %high, %low : f32
  %exact = arith.divf %extreme, %bottom : f32
  %capped = arith.minimumf %exact, %f16_max : f32
  %finite = arith.maximumf %capped, %f16_min : f32
  %scale = arith.truncf %finite : f32 to f16
  return %scale : f16
}

func.func @quantize(%weight: f32, %scale: f16) -> i4 {
  %bottom = arith.constant -8.0 : f32
  %top = arith.constant 7.0 : f32
  %step = arith.extf %scale : f16 to f32
  %ratio = arith.divf %weight, %step : f32
  // These two also turn the NaN of 0 / 0 into a code.
  %capped = arith.minnumf %ratio, %top : f32
  %clamped = arith.maxnumf %capped, %bottom : f32
  %whole = math.roundeven %clamped : f32
  %raised = arith.subf %whole, %bottom : f32
  %code = arith.fptoui %raised : f32 to i4
  return %code : i4
}

func.func @dequantize(%code: i4, %scale: f16) -> f32 {
  %offset = arith.constant 8 : i32
  %wide = arith.extui %code : i4 to i32
  %centered = arith.subi %wide, %offset : i32
  %whole = arith.sitofp %centered : i32 to f32
  %step = arith.extf %scale : f16 to f32
  %weight = arith.mulf %whole, %step : f32
  return %weight : f32
}
