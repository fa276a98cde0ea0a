// A format that holds quarters exactly, as their distances from the least of each four.
func.func private @format.measure(%group: vector<4xf32>) -> f32 {
  %least = vector.reduction <minimumf>, %group : vector<4xf32> into f32
  return %least : f32
}

func.func private @format.quantize(%weight: f32, %least: f32) -> f16 {
  %distance = arith.subf %weight, %least : f32
  %code = arith.truncf %distance : f32 to f16
  return %code : f16
}

func.func private @format.dequantize(%code: f16, %least: f32) -> f32 {
  %distance = arith.extf %code : f16 to f32
  %weight = arith.addf %distance, %least : f32
  return %weight : f32
}

func.func @whole(%x: tensor<1x8xf32>, %init: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %w = arith.constant dense<[
    [0.5, -1.25, 1.25, 0.5, 0.25, 0.5, 1.25, -1.25],
    [0.5, -1.0, 1.75, 1.25, 1.25, 1.75, -1.0, 0.5],
    [-1.25, 1.25, 0.5, 0.25, 0.5, 1.25, -1.25, 0.5]
  ]> : tensor<3x8xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                     affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x8xf32>, tensor<3x8xf32>) outs(%init : tensor<1x3xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x3xf32>
  return %y : tensor<1x3xf32>
}

func.func @ragged(%x: tensor<?x6xf64>, %init: tensor<?x2xf64>) -> tensor<?x2xf64> {
  %w = arith.constant dense<[
    [1.25, -0.5, -1.75, 1.25, 1.0, 1.25],
    [-1.75, -0.5, 1.25, -0.25, -1.25, -1.75]
  ]> : tensor<2x6xf64>
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                     affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<?x6xf64>, tensor<2x6xf64>) outs(%init : tensor<?x2xf64>) {
  ^bb0(%a: f64, %b: f64, %sum: f64):
    %term = arith.mulf %a, %b : f64
    %next = arith.addf %sum, %term : f64
    linalg.yield %next : f64
  } -> tensor<?x2xf64>
  return %y : tensor<?x2xf64>
}
