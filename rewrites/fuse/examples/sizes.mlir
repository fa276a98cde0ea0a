func.func @transposed_squares(%x: tensor<?x4xf32>) -> tensor<?x2x2xf32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : tensor<?x4xf32>
  %pairs = tensor.expand_shape %x [[0], [1, 2]] output_shape [%rows, 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
  %empty = tensor.empty(%rows) : tensor<?x2x2xf32>
  %copy = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>],
                          iterator_types = ["parallel", "parallel", "parallel"]}
      outs(%empty : tensor<?x2x2xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = linalg.index 2 : index
    %element = tensor.extract %pairs[%i, %k, %j] : tensor<?x2x2xf32>
    linalg.yield %element : f32
  } -> tensor<?x2x2xf32>
  return %copy : tensor<?x2x2xf32>
}
