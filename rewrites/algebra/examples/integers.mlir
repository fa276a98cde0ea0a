func.func @narrow(%a: tensor<64xi8>, %b: tensor<64xi8>, %c: tensor<64xi32>)
    -> (tensor<64xi32>, tensor<64xi32>, tensor<64xi8>) {
  %sa = arith.extsi %a : tensor<64xi8> to tensor<64xi32>
  %ua = arith.extui %a : tensor<64xi8> to tensor<64xi32>
  %ub = arith.extui %b : tensor<64xi8> to tensor<64xi32>
  %0 = arith.muli %sa, %ub : tensor<64xi32>
  %1 = arith.muli %ua, %ub : tensor<64xi32>
  %difference = arith.subi %c, %sa : tensor<64xi32>
  %2 = arith.trunci %difference : tensor<64xi32> to tensor<64xi8>
  return %0, %1, %2 : tensor<64xi32>, tensor<64xi32>, tensor<64xi8>
}
