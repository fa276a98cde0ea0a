// Weights whose summed dimension is outermost.
#term = affine_map<(n, g, k) -> (g, k)>
#code = affine_map<(n, g, k) -> (g, k, n)>
#group = affine_map<(n, g, k) -> (g, n)>
#column = affine_map<(n, g, k) -> (n)>

func.func @nibbles(%x: tensor<4x32xf32>, %codes: tensor<4x32x128xi4>, %scales: tensor<4x128xf32>,
                   %y: tensor<128xf32>) -> tensor<128xf32> {
  %0 = linalg.generic {indexing_maps = [#term, #code, #group, #column],
                       iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes, %scales : tensor<4x32xf32>, tensor<4x32x128xi4>, tensor<4x128xf32>)
      outs(%y : tensor<128xf32>) {
  ^bb0(%a: f32, %q: i4, %s: f32, %sum: f32):
    %level = arith.sitofp %q : i4 to f32
    %w = arith.mulf %level, %s : f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<128xf32>
  return %0 : tensor<128xf32>
}

// The entries are too large for sixteen products to fit in i16.
func.func @table(%x: tensor<2x16xf32>, %codes: tensor<2x16x4xi2>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %table = arith.constant dense<[-30, -1, 7, 25]> : tensor<4xi8>
  %0 = linalg.generic {indexing_maps = [#term, #code, #column],
                       iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes : tensor<2x16xf32>, tensor<2x16x4xi2>) outs(%y : tensor<4xf32>) {
  ^bb0(%a: f32, %q: i2, %sum: f32):
    %at = arith.index_castui %q : i2 to index
    %entry = tensor.extract %table[%at] : tensor<4xi8>
    %w = arith.sitofp %entry : i8 to f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
