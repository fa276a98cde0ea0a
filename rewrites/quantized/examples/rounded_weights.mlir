// Weights that are scaled and rounded in bf16.
func.func @main(%x: tensor<1x4x32xf32>, %codes: tensor<5x4x32xi4>, %scales: tensor<5x4xbf16>, %zeros: tensor<5x4xi4>) -> tensor<1x5xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<5x4x32xf32>
  %wide = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (n, g, k)>, affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n, g, k)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%codes, %scales, %zeros : tensor<5x4x32xi4>, tensor<5x4xbf16>, tensor<5x4xi4>) outs(%empty : tensor<5x4x32xf32>) {
  ^bb0(%codes_at: i4, %scales_at: bf16, %zeros_at: i4, %empty_at: f32):
    %point = arith.extui %zeros_at : i4 to i32
    %code = arith.extui %codes_at : i4 to i32
    %shifted = arith.subi %code, %point : i32
    %value = arith.sitofp %shifted : i32 to bf16
    %rounded = arith.mulf %value, %scales_at : bf16
    %scaled = arith.extf %rounded : bf16 to f32
    linalg.yield %scaled : f32
  } -> tensor<5x4x32xf32>
  %result = tensor.empty() : tensor<1x5xf32>
  %init = linalg.fill ins(%zero : f32) outs(%result : tensor<1x5xf32>) -> tensor<1x5xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(m, n, g, k) -> (m, g, k)>, affine_map<(m, n, g, k) -> (n, g, k)>, affine_map<(m, n, g, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction", "reduction"]
  } ins(%x, %wide : tensor<1x4x32xf32>, tensor<5x4x32xf32>) outs(%init : tensor<1x5xf32>) {
  ^bb0(%x_at: f32, %wide_at: f32, %init_at: f32):
    %term = arith.mulf %x_at, %wide_at : f32
    %sum = arith.addf %init_at, %term : f32
    linalg.yield %sum : f32
  } -> tensor<1x5xf32>
  return %y : tensor<1x5xf32>
}
