func.func @split(%x: tensor<?x4xf32>) -> tensor<?x?x4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %x, %c0 : tensor<?x4xf32>
  %one = arith.minui %rows, %c1 : index
  %y = tensor.expand_shape %x [[0, 1], [2]] output_shape [%one, %rows, 4]
      : tensor<?x4xf32> into tensor<?x?x4xf32>
  %z = arith.negf %y : tensor<?x?x4xf32>
  return %z : tensor<?x?x4xf32>
}

func.func @nothing(%x: tensor<2x0x?xf32>) -> tensor<2x?xf32> {
  %y = tensor.collapse_shape %x [[0], [1, 2]] : tensor<2x0x?xf32> into tensor<2x?xf32>
  return %y : tensor<2x?xf32>
}

func.func @joins(%a: tensor<2x3xi32>, %b: tensor<2x0xi32>) -> (tensor<2x3xi32>, tensor<4x0xi32>, tensor<2x3xi32>) {
  %one = arith.constant 1 : i32
  %wide = tensor.concat dim(1) %b, %a, %b, %b
      : (tensor<2x0xi32>, tensor<2x3xi32>, tensor<2x0xi32>, tensor<2x0xi32>) -> tensor<2x3xi32>
  %tall = tensor.concat dim(0) %b, %b : (tensor<2x0xi32>, tensor<2x0xi32>) -> tensor<4x0xi32>
  %padded = tensor.pad %b low[0, 3] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : i32
  } : tensor<2x0xi32> to tensor<2x3xi32>
  return %wide, %tall, %padded : tensor<2x3xi32>, tensor<4x0xi32>, tensor<2x3xi32>
}

func.func @into_nothing(%x: tensor<0xf32>, %like: tensor<?xf32>) -> tensor<0x?xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %like, %c0 : tensor<?xf32>
  %any = tensor.cast %x : tensor<0xf32> to tensor<?xf32>
  %y = tensor.expand_shape %any [[0, 1]] output_shape [0, %n] : tensor<?xf32> into tensor<0x?xf32>
  return %y : tensor<0x?xf32>
}
