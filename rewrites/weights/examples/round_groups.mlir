// A format that loses nothing: each code is a distance from the bits of its group's least weight.
func.func private @format.measure(%group: vector<2xf32>) -> i32 {
  %bits = arith.bitcast %group : vector<2xf32> to vector<2xi32>
  %least = vector.reduction <minsi>, %bits : vector<2xi32> into i32
  return %least : i32
}

func.func private @format.quantize(%weight: f32, %key: i32) -> i32 {
  %bits = arith.bitcast %weight : f32 to i32
  %code = arith.subi %bits, %key : i32
  return %code : i32
}

func.func private @format.dequantize(%code: i32, %key: i32) -> f32 {
  %bits = arith.addi %code, %key : i32
  %weight = arith.bitcast %bits : i32 to f32
  return %weight : f32
}

func.func private @round(%rows: tensor<3x4xf32>, %peak: tensor<f32>) -> tensor<3x4xf32> {
  return %rows : tensor<3x4xf32>
}

func.func @main(%rows: tensor<3x4xf32>, %peak: tensor<f32>) -> tensor<3x4xf32> {
  %rounded = call @round(%rows, %peak) {whittle.decode} : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x4xf32>
  return %rounded : tensor<3x4xf32>
}
