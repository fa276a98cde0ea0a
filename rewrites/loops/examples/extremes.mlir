func.func @greatest(%x: tensor<3x?xf32>, %init: tensor<3xf32>) -> tensor<3xf32> {
  %y = linalg.reduce {arith.maximumf} ins(%x : tensor<3x?xf32>) outs(%init : tensor<3xf32>) dimensions = [1]
  return %y : tensor<3xf32>
}

func.func @least(%x: tensor<2x9xf32>, %init: tensor<9xf32>) -> tensor<9xf32> {
  %y = linalg.reduce {arith.minimumf} ins(%x : tensor<2x9xf32>) outs(%init : tensor<9xf32>) dimensions = [0]
  return %y : tensor<9xf32>
}
