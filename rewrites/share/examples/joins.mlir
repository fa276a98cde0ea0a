func.func @joins(%x: tensor<2x4xi32>, %y: tensor<2x3xi32>) -> tensor<2x11xi32> {
  %square = arith.muli %x, %x : tensor<2x4xi32>
  %twice = arith.addi %y, %y : tensor<2x3xi32>
  %joined = tensor.concat dim(1) %square, %twice, %x
      : (tensor<2x4xi32>, tensor<2x3xi32>, tensor<2x4xi32>) -> tensor<2x11xi32>
  return %joined : tensor<2x11xi32>
}
