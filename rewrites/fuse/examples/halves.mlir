#same = affine_map<(i, j) -> (i, j)>

func.func @turned(%x: tensor<3x8xf32>, %y: tensor<3x8xf32>, %sines: tensor<3x16xf32>) -> tensor<3x16xf32> {
  %joined = tensor.concat dim(1) %y, %x : (tensor<3x8xf32>, tensor<3x8xf32>) -> tensor<3x16xf32>
  %place = tensor.empty() : tensor<3x16xf32>
  %scaled = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%joined, %sines : tensor<3x16xf32>, tensor<3x16xf32>) outs(%place : tensor<3x16xf32>) {
  ^bb0(%element: f32, %sine: f32, %old: f32):
    %product = arith.mulf %element, %sine : f32
    linalg.yield %product : f32
  } -> tensor<3x16xf32>
  return %scaled : tensor<3x16xf32>
}
