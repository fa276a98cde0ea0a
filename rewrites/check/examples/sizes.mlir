func.func @product(%a: tensor<?x?xi32>, %b: tensor<?x2xi32>, %c: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x?xi32>, tensor<?x2xi32>) outs(%c : tensor<?x2xi32>)
      -> tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}

func.func @stack(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %sum = arith.addi %a, %b {whittle.checked} : tensor<?x?xi32>
  %bits = arith.xori %a, %b : tensor<?x?xi32>
  %r = tensor.concat dim(0) %sum, %bits : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
