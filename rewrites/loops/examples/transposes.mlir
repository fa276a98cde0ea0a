func.func @transposed_sum(%x: tensor<19x35xf16>, %y: tensor<35x19xf32>) -> tensor<35x19xf32> {
  %sum = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
                         iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<19x35xf16>) outs(%y : tensor<35x19xf32>) {
  ^bb0(%a: f16, %b: f32):
    %wide = arith.extf %a : f16 to f32
    %both = arith.addf %wide, %b : f32
    linalg.yield %both : f32
  } -> tensor<35x19xf32>
  return %sum : tensor<35x19xf32>
}
