func.func @shapes(%x: tensor<?xi32>, %k: i32) -> tensor<?xi32> {
  %negated = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%x : tensor<?xi32>) outs(%x : tensor<?xi32>) {
  ^bb0(%value: i32, %unused: i32):
    %difference = arith.subi %k, %value : i32
    linalg.yield %difference : i32
  } -> tensor<?xi32>
  %c0 = arith.constant 0 : index
  %size = tensor.dim %negated, %c0 : tensor<?xi32>
  %same = tensor.splat %k[%size] : tensor<?xi32>
  %product = arith.muli %negated, %same : tensor<?xi32>
  return %product : tensor<?xi32>
}

func.func @splat(%x: tensor<5xi32>) -> tensor<5xi32> {
  %three = arith.constant dense<3> : tensor<5xi32>
  %y = linalg.mul ins(%x, %three : tensor<5xi32>, tensor<5xi32>)
                  outs(%x : tensor<5xi32>) -> tensor<5xi32>
  return %y : tensor<5xi32>
}
