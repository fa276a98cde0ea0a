func.func @shift(%x: tensor<3x5xf32>, %padding: f32) -> tensor<2x5xf32> {
  %y = tensor.pad %x low[0, -2] high[-1, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %padding : f32
  } : tensor<3x5xf32> to tensor<2x5xf32>
  return %y : tensor<2x5xf32>
}
