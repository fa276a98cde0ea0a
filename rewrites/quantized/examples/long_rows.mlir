// Rows that fill whole vectors with blocks of several words, and leave a few groups over.
#term = affine_map<(n, g, k) -> (g, k)>
#code = affine_map<(n, g, k) -> (n, g, k)>
#group = affine_map<(n, g, k) -> (n, g)>
#row = affine_map<(n, g, k) -> (n)>

func.func @zero_points(%x: tensor<16x64xf32>, %codes: tensor<3x16x64xi4>, %zeros: tensor<3x16xi4>,
                       %scales: tensor<3x16xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {indexing_maps = [#term, #code, #group, #group, #row],
                       iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes, %zeros, %scales : tensor<16x64xf32>, tensor<3x16x64xi4>, tensor<3x16xi4>, tensor<3x16xf32>)
      outs(%y : tensor<3xf32>) {
  ^bb0(%a: f32, %q: i4, %z: i4, %s: f32, %sum: f32):
    %level = arith.uitofp %q : i4 to f32
    %zero = arith.uitofp %z : i4 to f32
    %centred = arith.subf %level, %zero : f32
    %w = arith.mulf %centred, %s : f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @ragged(%x: tensor<7x32xf32>, %codes: tensor<2x7x32xi4>, %scales: tensor<2x7xf32>,
                  %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [#term, #code, #group, #row],
                       iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%x, %codes, %scales : tensor<7x32xf32>, tensor<2x7x32xi4>, tensor<2x7xf32>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %q: i4, %s: f32, %sum: f32):
    %level = arith.sitofp %q : i4 to f32
    %w = arith.mulf %level, %s : f32
    %t = arith.mulf %a, %w : f32
    %next = arith.addf %sum, %t : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
