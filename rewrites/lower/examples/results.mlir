// Two sums start from one tensor. The results are a buffer as it is, collapsed, expanded and cast.
func.func @sums(%x: tensor<2x3x4xi32>)
    -> (tensor<2x3xi32>, tensor<6xi32>, tensor<2x3x2x2xi32>, tensor<?x3x4xi32>) {
  %zero = arith.constant 0 : i32
  %empty = tensor.empty() : tensor<2x3xi32>
  %zeros = linalg.fill ins(%zero : i32) outs(%empty : tensor<2x3xi32>) -> tensor<2x3xi32>
  %sums = linalg.reduce { arith.addi } ins(%x : tensor<2x3x4xi32>) outs(%zeros : tensor<2x3xi32>)
                                       dimensions = [2]
  %bits = linalg.reduce { arith.xori } ins(%x : tensor<2x3x4xi32>) outs(%zeros : tensor<2x3xi32>)
                                       dimensions = [2]
  %flat = tensor.collapse_shape %bits [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %squares = arith.muli %x, %x : tensor<2x3x4xi32>
  %split = tensor.expand_shape %squares [[0], [1], [2, 3]] output_shape [2, 3, 2, 2]
      : tensor<2x3x4xi32> into tensor<2x3x2x2xi32>
  %doubles = arith.addi %x, %x : tensor<2x3x4xi32>
  %loose = tensor.cast %doubles : tensor<2x3x4xi32> to tensor<?x3x4xi32>
  return %sums, %flat, %split, %loose
      : tensor<2x3xi32>, tensor<6xi32>, tensor<2x3x2x2xi32>, tensor<?x3x4xi32>
}

func.func @diagonal(%a: tensor<3xf32>, %b: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %squares = arith.mulf %b, %b : tensor<3x3xf32>
  %r = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]
  } ins(%a : tensor<3xf32>) outs(%squares : tensor<3x3xf32>) {
  ^bb0(%x: f32, %unused: f32):
    linalg.yield %x : f32
  } -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}
