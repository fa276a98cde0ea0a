// nvfp4: E2M1 floats, an E4M3 scale for each 16, and an f32 scale for the matrix; 4.5 bits a weight.

// The matrix's scale, by which its largest size is the largest code, 6, times the largest scale, 448.
func.func private @unit(%peak: f32) -> f32 {
  %range = arith.constant 2688.0 : f32
  %smallest_normal = arith.constant 0x00800000 : f32
  %exact = arith.divf %peak, %range : f32
  %unit = arith.maximumf %exact, %smallest_normal : f32
  return %unit : f32
}

func.func private @step(%scale: f8E4M3FN, %peak: f32) -> f32 {
  %unit = call @unit(%peak) : (f32) -> f32
  %units = arith.extf %scale : f8E4M3FN to f32
  %step = arith.mulf %units, %unit : f32
  return %step : f32
}

func.func @measure(%group: vector<16xf32>, %peak: f32) -> f8E4M3FN {
  %top_code = arith.constant 6.0 : f32
  %top_scale = arith.constant 448.0 : f32
  %unit = call @unit(%peak) : (f32) -> f32
  %sizes = math.absf %group : vector<16xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<16xf32> into f32
  %step = arith.divf %largest, %top_code : f32
  %units = arith.divf %step, %unit : f32
  %capped = arith.minimumf %units, %top_scale : f32
  %scale = arith.truncf %capped : f32 to f8E4M3FN
  return %scale : f8E4M3FN
}

func.func @quantize(%weight: f32, %scale: f8E4M3FN, %peak: f32) -> f4E2M1FN {
  %step = call @step(%scale, %peak) : (f8E4M3FN, f32) -> f32
  %ratio = arith.divf %weight, %step : f32
  %code = arith.truncf %ratio : f32 to f4E2M1FN
  return %code : f4E2M1FN
}

func.func @dequantize(%code: f4E2M1FN, %scale: f8E4M3FN, %peak: f32) -> f32 {
  %step = call @step(%scale, %peak) : (f8E4M3FN, f32) -> f32
  %value = arith.extf %code : f4E2M1FN to f32
  %weight = arith.mulf %value, %step : f32
  return %weight : f32
}
