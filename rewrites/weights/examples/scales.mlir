func.func @given(%x: tensor<3x8xf32>, %codes: tensor<4x3x8xi4>, %scales: tensor<3x4xf32>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (g, k)>, affine_map<(n, g, k) -> (n, g, k)>,
                     affine_map<(n, g, k) -> (g, n)>, affine_map<(n, g, k) -> (n)>],
    iterator_types = ["parallel", "reduction", "reduction"]
  } ins(%x, %codes, %scales : tensor<3x8xf32>, tensor<4x3x8xi4>, tensor<3x4xf32>) outs(%init : tensor<4xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %level = arith.sitofp %code : i4 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return %y : tensor<4xf32>
}

func.func @constant(%x: tensor<3x8xf32>, %codes: tensor<4x3x8xi4>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %scales = arith.constant dense<[[1.0, 2.0, 0.5, -1.0], [3.0, 0.25, 1.5, 2.0], [-2.0, 1.0, 4.0, 0.75]]> : tensor<3x4xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (g, k)>, affine_map<(n, g, k) -> (n, g, k)>,
                     affine_map<(n, g, k) -> (g, n)>, affine_map<(n, g, k) -> (n)>],
    iterator_types = ["parallel", "reduction", "reduction"]
  } ins(%x, %codes, %scales : tensor<3x8xf32>, tensor<4x3x8xi4>, tensor<3x4xf32>) outs(%init : tensor<4xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %level = arith.sitofp %code : i4 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return %y : tensor<4xf32>
}
