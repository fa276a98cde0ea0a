// Weights that are no scaled integers: one kind is rounded to f16, and one comes from a table.
#term = affine_map<(n, g, k) -> (g, k)>
#code = affine_map<(n, g, k) -> (n, g, k)>
#group = affine_map<(n, g, k) -> (n, g)>
#row = affine_map<(n, g, k) -> (n)>

func.func @halves(%x: tensor<2x16xf32>, %codes: tensor<2x2x16xi4>, %scales: tensor<2x2xf16>,
                  %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [#term, #code, #group, #row],
                       iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes, %scales : tensor<2x16xf32>, tensor<2x2x16xi4>, tensor<2x2xf16>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %q: i4, %s: f16, %sum: f32):
    %level = arith.sitofp %q : i4 to f16
    %half = arith.mulf %level, %s : f16
    %w = arith.extf %half : f16 to f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @table(%x: tensor<2x32xf32>, %codes: tensor<2x2x32xi4>, %table: tensor<16xf32>,
                 %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [#term, #code, #row],
                       iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes : tensor<2x32xf32>, tensor<2x2x32xi4>) outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %q: i4, %sum: f32):
    %at = arith.index_castui %q : i4 to index
    %w = tensor.extract %table[%at] : tensor<16xf32>
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
