#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @matvec(%w: tensor<9x35xf32>, %x: tensor<35xf32>, %y: tensor<9xf32>) -> tensor<9xf32> {
  %z = linalg.matvec ins(%w, %x : tensor<9x35xf32>, tensor<35xf32>) outs(%y : tensor<9xf32>) -> tensor<9xf32>
  return %z : tensor<9xf32>
}

// A batch with the same weights is one product, whose lanes lie side by side.
func.func @batch(%x: tensor<3x3x5xf32>, %w: tensor<5x9xf32>, %y: tensor<3x3x9xf32>) -> tensor<3x3x9xf32> {
  %z = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>,
                                        affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%x, %w : tensor<3x3x5xf32>, tensor<5x9xf32>) outs(%y : tensor<3x3x9xf32>) -> tensor<3x3x9xf32>
  return %z : tensor<3x3x9xf32>
}

// The inner loop is the one of unknown length, and one side must be transposed.
func.func @any_rows(%w: tensor<9x5xf32>, %x: tensor<?x5xf32>, %y: tensor<9x?xf32>) -> tensor<9x?xf32> {
  %z = linalg.contract indexing_maps = [#mk, #nk, #mn]
      ins(%w, %x : tensor<9x5xf32>, tensor<?x5xf32>) outs(%y : tensor<9x?xf32>) -> tensor<9x?xf32>
  return %z : tensor<9x?xf32>
}

func.func @few_columns(%w: tensor<5x3xf32>, %x: tensor<3x2xf32>, %y: tensor<5x2xf32>) -> tensor<5x2xf32> {
  %z = linalg.matmul ins(%w, %x : tensor<5x3xf32>, tensor<3x2xf32>) outs(%y : tensor<5x2xf32>) -> tensor<5x2xf32>
  return %z : tensor<5x2xf32>
}

func.func @convolution(%x: tensor<1x2x4x4xf32>, %w: tensor<8x2x2x2xf32>, %y: tensor<1x8x3x3xf32>)
    -> tensor<1x8x3x3xf32> {
  %z = linalg.conv_2d_nchw_fchw ins(%x, %w : tensor<1x2x4x4xf32>, tensor<8x2x2x2xf32>)
      outs(%y : tensor<1x8x3x3xf32>) -> tensor<1x8x3x3xf32>
  return %z : tensor<1x8x3x3xf32>
}
