func.func @elementwise(%x: tensor<2xi32>, %y: tensor<3xi32>) -> tensor<4x3x2xi32> {
  %empty = tensor.empty() : tensor<2x3x4xi32>
  %room = tensor.empty() : tensor<4x3x2xi32>
  %threes = arith.constant dense<3> : tensor<2x3x4xi32>
  %xs = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x3x4xi32>) dimensions = [1, 2]
  %ys = linalg.broadcast ins(%y : tensor<3xi32>) outs(%empty : tensor<2x3x4xi32>) dimensions = [0, 2]
  %difference = arith.subi %xs, %ys : tensor<2x3x4xi32>
  %scaled = arith.muli %difference, %threes : tensor<2x3x4xi32>
  %0 = linalg.transpose ins(%scaled : tensor<2x3x4xi32>) outs(%room : tensor<4x3x2xi32>) permutation = [2, 1, 0]
  return %0 : tensor<4x3x2xi32>
}

func.func @kept_dimension(%x: tensor<?xi32>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?xi32>
  %init = arith.constant dense<7> : tensor<3xi32>
  %empty = tensor.empty(%n) : tensor<?x3xi32>
  %wide = linalg.broadcast ins(%x : tensor<?xi32>) outs(%empty : tensor<?x3xi32>) dimensions = [1]
  %0 = linalg.reduce { arith.addi } ins(%wide : tensor<?x3xi32>) outs(%init : tensor<3xi32>) dimensions = [0]
  return %0 : tensor<3xi32>
}
