// A pad of -1 before and +1 after, as torch-mlir emits for NASNet, shifts the image.
func.func @main(%x: tensor<3x?x?xf32>) -> tensor<3x?x?xf32> {
  %zero = arith.constant 0.0 : f32
  %y = tensor.pad %x low[0, -1, -1] high[0, 1, 1] {
  ^bb0(%c: index, %h: index, %w: index):
    tensor.yield %zero : f32
  } : tensor<3x?x?xf32> to tensor<3x?x?xf32>
  return %y : tensor<3x?x?xf32>
}
