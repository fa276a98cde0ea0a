func.func @largest(%x: tensor<?xi32>, %init: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %x, %c0 : tensor<?xi32>
  %room = tensor.empty(%size) : tensor<?x3xi32>
  %wide = linalg.broadcast ins(%x : tensor<?xi32>) outs(%room : tensor<?x3xi32>) dimensions = [1]
  %result = linalg.reduce { arith.maxsi } ins(%wide : tensor<?x3xi32>) outs(%init : tensor<?xi32>) dimensions = [1]
  return %result : tensor<?xi32>
}
