func.func @columns(%x: tensor<1x4xf32>, %init: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %w = arith.constant dense<[
    [-1.0, 1.0, -0.25],
    [-1.0, -1.25, -1.0],
    [-0.25, 1.0, -1.0],
    [1.25, 0.25, -0.25]
  ]> : tensor<4x3xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                     affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<1x4xf32>, tensor<4x3xf32>) outs(%init : tensor<1x3xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<1x3xf32>
  return %y : tensor<1x3xf32>
}

func.func @transposed(%x: tensor<?x4xf32>, %init: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %stored = arith.constant dense<[
    [-0.25, 1.75, 0.5, -0.25],
    [-0.5, -0.25, 0.5, 1.75]
  ]> : tensor<2x4xf32>
  %empty = tensor.empty() : tensor<4x2xf32>
  %w = linalg.transpose ins(%stored : tensor<2x4xf32>) outs(%empty : tensor<4x2xf32>)
      permutation = [1, 0]
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                     affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%x, %w : tensor<?x4xf32>, tensor<4x2xf32>) outs(%init : tensor<?x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}
