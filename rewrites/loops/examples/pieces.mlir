// Weights that take two bf16 numbers each, and weights that take one and lie along the lanes.

func.func @two_pieces(%x: tensor<8x32xf32>, %codes: tensor<9x32xi4>, %scales: tensor<9xf16>, %y: tensor<8x9xf32>)
    -> tensor<8x9xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (n)>,
                       affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %codes, %scales : tensor<8x32xf32>, tensor<9x32xi4>, tensor<9xf16>) outs(%y : tensor<8x9xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f16, %sum: f32):
    %level = arith.uitofp %code : i4 to f32
    %wide = arith.extf %scale : f16 to f32
    %w = arith.mulf %level, %wide : f32
    %term = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<8x9xf32>
  return %0 : tensor<8x9xf32>
}

func.func @one_piece(%x: tensor<8x32xf32>, %w: tensor<32x8xbf16>, %y: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.matmul ins(%x, %w : tensor<8x32xf32>, tensor<32x8xbf16>) outs(%y : tensor<8x8xf32>) -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}
