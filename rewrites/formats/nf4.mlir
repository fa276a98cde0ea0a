// nf4: QLoRA's 16 quantiles of the normal distribution, and an f32 scale for each 64; 4.5 bits a weight.

func.func private @level(%code: index) -> f32 {
  %levels = arith.constant dense<[
    -1.0, -0.6961928, -0.52507305, -0.3949175, -0.28444138, -0.18477343, -0.091050036, 0.0,
    0.0795803, 0.1609302, 0.2461123, 0.33791524, 0.44070983, 0.562617, 0.72295684, 1.0
  ]> : tensor<16xf32>
  %level = tensor.extract %levels[%code] : tensor<16xf32>
  return %level : f32
}

func.func @measure(%group: vector<64xf32>) -> f32 {
  %sizes = math.absf %group : vector<64xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<64xf32> into f32
  return %largest : f32
}

// The nearest level's number is that of the midpoints below the weight.
func.func @quantize(%weight: f32, %scale: f32) -> i4 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = arith.constant 15 : index
  %half = arith.constant 0.5 : f32
  %ratio = arith.divf %weight, %scale : f32
  %nearest = scf.for %lower = %c0 to %last step %c1 iter_args(%best = %c0) -> index {
    %upper = arith.addi %lower, %c1 : index
    %below = func.call @level(%lower) : (index) -> f32
    %above = func.call @level(%upper) : (index) -> f32
    %both = arith.addf %below, %above : f32
    %midpoint = arith.mulf %both, %half : f32
    %is_past = arith.cmpf ogt, %ratio, %midpoint : f32
    %next = arith.select %is_past, %upper, %best : index
    scf.yield %next : index
  }
  %code = arith.index_castui %nearest : index to i4
  return %code : i4
}

func.func @dequantize(%code: i4, %scale: f32) -> f32 {
  %entry = arith.index_castui %code : i4 to index
  %level = call @level(%entry) : (index) -> f32
  %weight = arith.mulf %level, %scale : f32
  return %weight : f32
}
