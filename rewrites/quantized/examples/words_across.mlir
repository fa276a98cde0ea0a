// Words of eight codes and of eight zero points along each row, even outputs first, as AWQ has them.
func.func @main(%x: tensor<1x2x2x8xf32>, %words: tensor<2x2x8x3xi32>, %zeros: tensor<2x3xi32>, %scales: tensor<2x3x8xf16>) -> tensor<1x3x8xf32> {
  %bits = arith.constant 4 : i32
  %mask = arith.constant 15 : i32
  %init = arith.constant dense<0.0> : tensor<1x3x8xf32>
  %empty = tensor.empty() : tensor<2x2x8x3x8xf32>
  %w = linalg.generic {
    indexing_maps = [affine_map<(g, w, j, n, m) -> (g, w, j, n)>, affine_map<(g, w, j, n, m) -> (g, n)>, affine_map<(g, w, j, n, m) -> (g, n, m)>, affine_map<(g, w, j, n, m) -> (g, w, j, n, m)>],
    iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]
  } ins(%words, %zeros, %scales : tensor<2x2x8x3xi32>, tensor<2x3xi32>, tensor<2x3x8xf16>) outs(%empty : tensor<2x2x8x3x8xf32>) {
  ^bb0(%words_at: i32, %zeros_at: i32, %scales_at: f16, %empty_at: f32):
    %code_place = linalg.index 4 : index
    %code_all = arith.constant dense<[0, 16, 4, 20, 8, 24, 12, 28]> : tensor<8xi32>
    %code_shift = tensor.extract %code_all[%code_place] : tensor<8xi32>
    %code_moved = arith.shrui %words_at, %code_shift : i32
    %code = arith.andi %code_moved, %mask : i32
    %zero_place = linalg.index 4 : index
    %zero_all = arith.constant dense<[0, 16, 4, 20, 8, 24, 12, 28]> : tensor<8xi32>
    %zero_shift = tensor.extract %zero_all[%zero_place] : tensor<8xi32>
    %zero_moved = arith.shrui %zeros_at, %zero_shift : i32
    %zero = arith.andi %zero_moved, %mask : i32
    %level = arith.subi %code, %zero : i32
    %real = arith.sitofp %level : i32 to f32
    %scale = arith.extf %scales_at : f16 to f32
    %weight = arith.mulf %real, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<2x2x8x3x8xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(r, n, m, g, w, j) -> (r, g, w, j)>, affine_map<(r, n, m, g, w, j) -> (g, w, j, n, m)>, affine_map<(r, n, m, g, w, j) -> (r, n, m)>],
    iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]
  } ins(%x, %w : tensor<1x2x2x8xf32>, tensor<2x2x8x3x8xf32>) outs(%init : tensor<1x3x8xf32>) {
  ^bb0(%x_at: f32, %w_at: f32, %init_at: f32):
    %term = arith.mulf %x_at, %w_at : f32
    %sum = arith.addf %init_at, %term : f32
    linalg.yield %sum : f32
  } -> tensor<1x3x8xf32>
  return %y : tensor<1x3x8xf32>
}
