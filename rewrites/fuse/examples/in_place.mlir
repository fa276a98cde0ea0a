func.func @bias(%a: tensor<3x4xf32>, %x: tensor<4xf32>, %bias: tensor<3xf32>) -> tensor<3xf32> {
  %y = linalg.matvec ins(%a, %x : tensor<3x4xf32>, tensor<4xf32>)
                     outs(%bias : tensor<3xf32>) -> tensor<3xf32>
  %empty = tensor.empty() : tensor<3xf32>
  %z = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]
  } ins(%bias, %y : tensor<3xf32>, tensor<3xf32>) outs(%empty : tensor<3xf32>) {
  ^bb0(%b: f32, %sum: f32, %unused: f32):
    %difference = arith.subf %b, %sum : f32
    linalg.yield %difference : f32
  } -> tensor<3xf32>
  return %z : tensor<3xf32>
}
