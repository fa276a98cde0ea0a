func.func @square(%x: tensor<4xi32>) -> tensor<4xi32> {
  %y = whittle.dispatch -> tensor<4xi32> {
    %square = linalg.mul ins(%x, %x : tensor<4xi32>, tensor<4xi32>)
                         outs(%x : tensor<4xi32>) -> tensor<4xi32>
    whittle.yield %square : tensor<4xi32>
  }
  return %y : tensor<4xi32>
}
