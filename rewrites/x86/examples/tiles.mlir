// Weights that take two bf16 numbers each, in one ragged tile.

func.func @two_pieces(%x: tensor<8x64xf32>, %codes: tensor<9x64xi4>, %scales: tensor<9xf16>, %y: tensor<8x9xf32>)
    -> tensor<8x9xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (n)>,
                       affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %codes, %scales : tensor<8x64xf32>, tensor<9x64xi4>, tensor<9xf16>) outs(%y : tensor<8x9xf32>) {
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
