// A format that holds quarters exactly.
func.func private @format.quantize(%weight: f32) -> f16 {
  %code = arith.truncf %weight : f32 to f16
  return %code : f16
}

func.func private @format.dequantize(%code: f16) -> f32 {
  %weight = arith.extf %code : f16 to f32
  return %weight : f32
}

func.func @rows(%x: tensor<2x5xf32>, %init: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %w = arith.constant dense<[
    [-1.75, 0.25, -1.0, -1.75, 1.75],
    [-1.75, -1.0, 0.25, -1.75, 0.5],
    [-0.5, -1.0, -1.0, -0.5, 0.5]
  ]> : tensor<3x5xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                     affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<2x5xf32>, tensor<3x5xf32>) outs(%init : tensor<2x3xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}
