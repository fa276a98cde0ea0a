// Activations times bf16 weights, with an odd term left over.

func.func @product(%x: tensor<9x21xf32>, %w: tensor<13x21xbf16>, %y: tensor<9x13xf32>) -> tensor<9x13xf32> {
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                      affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : tensor<9x21xf32>, tensor<13x21xbf16>)
      outs(%y : tensor<9x13xf32>) -> tensor<9x13xf32>
  return %0 : tensor<9x13xf32>
}
