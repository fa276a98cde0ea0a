// mxfp8: E4M3 floats, and a power-of-two scale for each 32, as in OCP MX; 8.25 bits a weight.

// The largest size gets the exponent of the largest code, 448 = 1.75 * 2^8.
func.func @measure(%group: vector<32xf32>) -> f8E8M0FNU {
  %top_power = arith.constant 256.0 : f32
  %sizes = math.absf %group : vector<32xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<32xf32> into f32
  %exact = arith.divf %largest, %top_power : f32
  %scale = arith.truncf %exact toward_zero : f32 to f8E8M0FNU
  return %scale : f8E8M0FNU
}

func.func @quantize(%weight: f32, %scale: f8E8M0FNU) -> f8E4M3FN {
  %bottom = arith.constant -448.0 : f32
  %top = arith.constant 448.0 : f32
  %step = arith.extf %scale : f8E8M0FNU to f32
  %ratio = arith.divf %weight, %step : f32
  // Left alone, this type overflows to NaN.
  %capped = arith.minimumf %ratio, %top : f32
  %clamped = arith.maximumf %capped, %bottom : f32
  %code = arith.truncf %clamped : f32 to f8E4M3FN
  return %code : f8E4M3FN
}

func.func @dequantize(%code: f8E4M3FN, %scale: f8E8M0FNU) -> f32 {
  %weight = arith.scaling_extf %code, %scale : f8E4M3FN, f8E8M0FNU to f32
  return %weight : f32
}
