// A pad whose run-time amounts are -1 and +1 shifts each row alone.
func.func @main(%x: tensor<2x4xf32>, %before: index, %after: index) -> (tensor<2x?xf32>, tensor<2x4xf32>) {
  %zero = arith.constant 0.0 : f32
  %y = tensor.pad %x low[0, %before] high[0, %after] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<2x4xf32> to tensor<2x?xf32>
  %z = tensor.pad %x low[0, %before] high[0, %after] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<2x4xf32> to tensor<2x4xf32>
  return %y, %z : tensor<2x?xf32>, tensor<2x4xf32>
}
