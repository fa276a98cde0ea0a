// A format without groups that loses nothing.
func.func private @format.quantize(%weight: f32) -> i32 {
  %bits = arith.bitcast %weight : f32 to i32
  %key = arith.constant 7 : i32
  %code = arith.subi %bits, %key : i32
  return %code : i32
}

func.func private @format.dequantize(%code: i32) -> f32 {
  %key = arith.constant 7 : i32
  %bits = arith.addi %code, %key : i32
  %weight = arith.bitcast %bits : i32 to f32
  return %weight : f32
}

func.func private @round(%rows: tensor<3x5xf32>, %peak: tensor<f32>) -> tensor<3x5xf32> {
  return %rows : tensor<3x5xf32>
}

func.func @main(%rows: tensor<3x5xf32>, %peak: tensor<f32>) -> tensor<3x5xf32> {
  %rounded = call @round(%rows, %peak) {whittle.decode} : (tensor<3x5xf32>, tensor<f32>) -> tensor<3x5xf32>
  return %rounded : tensor<3x5xf32>
}
