// A format of two levels that loses nothing.
func.func private @format.measure(%group: vector<2xf32>) -> i32 {
  %bits = arith.bitcast %group : vector<2xf32> to vector<2xi32>
  %least = vector.reduction <minsi>, %bits : vector<2xi32> into i32
  return %least : i32
}

func.func private @format.share(%keys: vector<2xi32>) -> i32 {
  %least = vector.reduction <minsi>, %keys : vector<2xi32> into i32
  return %least : i32
}

func.func private @format.fit(%key: i32, %unit: i32) -> i32 {
  %step = arith.subi %key, %unit : i32
  return %step : i32
}

func.func private @format.quantize(%weight: f32, %step: i32, %unit: i32) -> i32 {
  %bits = arith.bitcast %weight : f32 to i32
  %key = arith.addi %step, %unit : i32
  %code = arith.subi %bits, %key : i32
  return %code : i32
}

func.func private @format.dequantize(%code: i32, %step: i32, %unit: i32) -> f32 {
  %key = arith.addi %step, %unit : i32
  %bits = arith.addi %code, %key : i32
  %weight = arith.bitcast %bits : i32 to f32
  return %weight : f32
}

func.func private @round(%rows: tensor<2x8xf32>, %peak: tensor<f32>) -> tensor<2x8xf32> {
  return %rows : tensor<2x8xf32>
}

func.func @main(%rows: tensor<2x8xf32>, %peak: tensor<f32>) -> tensor<2x8xf32> {
  %rounded = call @round(%rows, %peak) {whittle.decode} : (tensor<2x8xf32>, tensor<f32>) -> tensor<2x8xf32>
  return %rounded : tensor<2x8xf32>
}
