#product = {
  indexing_maps = [affine_map<(m, n, g, k) -> (m, g, k)>, affine_map<(m, n, g, k) -> (n, g, k)>,
                   affine_map<(m, n, g, k) -> (n, g)>, affine_map<(m, n, g, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction", "reduction"]
}

// Enough rows for panels, in groups shorter than the usual block.
func.func @prefill(%x: tensor<8x2x16xf32>, %codes: tensor<9x2x16xi4>, %scales: tensor<9x2xf32>,
    %y: tensor<8x9xf32>) -> tensor<8x9xf32> {
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<8x2x16xf32>, tensor<9x2x16xi4>, tensor<9x2xf32>)
      outs(%y : tensor<8x9xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %level = arith.sitofp %code : i4 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<8x9xf32>
  return %z : tensor<8x9xf32>
}

// Too few rows for panels.
func.func @few_rows(%x: tensor<2x16xi8>, %codes: tensor<3x16xi8>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %z = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                        affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %codes : tensor<2x16xi8>, tensor<3x16xi8>) outs(%y : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %z : tensor<2x3xi32>
}

// Weights whose summed dimension is outermost.
func.func @columns(%x: tensor<8x64xf32>, %codes: tensor<64x9xi4>, %y: tensor<8x9xf32>) -> tensor<8x9xf32> {
  %0 = linalg.matmul ins(%x, %codes : tensor<8x64xf32>, tensor<64x9xi4>) outs(%y : tensor<8x9xf32>) -> tensor<8x9xf32>
  return %0 : tensor<8x9xf32>
}
