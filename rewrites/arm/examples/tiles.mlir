// Products of bytes whose tiles have the codes in their rows, and in their lanes.

func.func @few_rows(%x: tensor<9x64xi8>, %w: tensor<13x64xi8>, %y: tensor<9x13xi32>) -> tensor<9x13xi32> {
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                      affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : tensor<9x64xi8>, tensor<13x64xi8>)
      outs(%y : tensor<9x13xi32>) -> tensor<9x13xi32>
  return %0 : tensor<9x13xi32>
}

func.func @many_rows(%x: tensor<13x64xi8>, %w: tensor<9x64xi8>, %y: tensor<13x9xi32>) -> tensor<13x9xi32> {
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                      affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : tensor<13x64xi8>, tensor<9x64xi8>)
      outs(%y : tensor<13x9xi32>) -> tensor<13x9xi32>
  return %0 : tensor<13x9xi32>
}
