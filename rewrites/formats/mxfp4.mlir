// mxfp4: E2M1 floats, and a power-of-two scale for each 32, as in OCP MX; 4.25 bits a weight.

// The largest size gets the exponent of the largest code, 6 = 1.5 * 2^2.
func.func @measure(%group: vector<32xf32>) -> f8E8M0FNU {
  %top_power = arith.constant 4.0 : f32
  %sizes = math.absf %group : vector<32xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<32xf32> into f32
  %exact = arith.divf %largest, %top_power : f32
  %scale = arith.truncf %exact toward_zero : f32 to f8E8M0FNU
  return %scale : f8E8M0FNU
}

func.func @quantize(%weight: f32, %scale: f8E8M0FNU) -> f4E2M1FN {
  %code = arith.scaling_truncf %weight, %scale : f32, f8E8M0FNU to f4E2M1FN
  return %code : f4E2M1FN
}

func.func @dequantize(%code: f4E2M1FN, %scale: f8E8M0FNU) -> f32 {
  %weight = arith.scaling_extf %code, %scale : f4E2M1FN, f8E8M0FNU to f32
  return %weight : f32
}
