func.func @layer(%cache: tensor<3x?x2xf32>) -> tensor<?x2xf32> {
  %c1 = arith.constant 1 : index
  %length = tensor.dim %cache, %c1 : tensor<3x?x2xf32>
  %part = tensor.extract_slice %cache[1, 0, 0] [1, %length, 2] [1, 1, 1] : tensor<3x?x2xf32> to tensor<1x?x2xf32>
  %flat = tensor.collapse_shape %part [[0, 1], [2]] : tensor<1x?x2xf32> into tensor<?x2xf32>
  return %flat : tensor<?x2xf32>
}

func.func @column(%table: tensor<?x3x2xi32>) -> tensor<?x1xi32> {
  %c0 = arith.constant 0 : index
  %length = tensor.dim %table, %c0 : tensor<?x3x2xi32>
  %part = tensor.extract_slice %table[0, 2, 1] [%length, 1, 1] [1, 1, 1] : tensor<?x3x2xi32> to tensor<?x1x1xi32>
  %flat = tensor.collapse_shape %part [[0], [1, 2]] : tensor<?x1x1xi32> into tensor<?x1xi32>
  return %flat : tensor<?x1xi32>
}

func.func @batch(%x: tensor<?x?x2xf32>) -> tensor<?x?x2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : i64
  %texts = tensor.dim %x, %c0 : tensor<?x?x2xf32>
  %tokens = tensor.dim %x, %c1 : tensor<?x?x2xf32>
  %rows = tensor.collapse_shape %x [[0, 1], [2]] : tensor<?x?x2xf32> into tensor<?x2xf32>
  %a = arith.index_cast %texts : index to i64
  %b = arith.index_cast %tokens : index to i64
  %sizes = tensor.from_elements %a, %b, %c2 : tensor<3xi64>
  %again = tensor.reshape %rows(%sizes) : (tensor<?x2xf32>, tensor<3xi64>) -> tensor<?x?x2xf32>
  return %again : tensor<?x?x2xf32>
}

func.func @there_and_back(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %texts = tensor.dim %x, %c0 : tensor<?x?xf32>
  %tokens = tensor.dim %x, %c1 : tensor<?x?xf32>
  %place = tensor.empty(%texts, %tokens) : tensor<?x?xf32>
  %sum = linalg.add ins(%x, %x : tensor<?x?xf32>, tensor<?x?xf32>) outs(%place : tensor<?x?xf32>) -> tensor<?x?xf32>
  %rows = tensor.collapse_shape %sum [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %again = tensor.expand_shape %rows [[0, 1]] output_shape [%texts, %tokens] : tensor<?xf32> into tensor<?x?xf32>
  return %again : tensor<?x?xf32>
}

#line = affine_map<(i) -> (i)>
#table = affine_map<(i, j) -> (i, j)>

func.func @heads(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %flat_place = tensor.empty() : tensor<6xf32>
  %negated = linalg.generic {indexing_maps = [#line, #line], iterator_types = ["parallel"]}
      ins(%x : tensor<6xf32>) outs(%flat_place : tensor<6xf32>) {
  ^bb0(%element: f32, %old: f32):
    %value = arith.negf %element : f32
    linalg.yield %value : f32
  } -> tensor<6xf32>
  %split = tensor.expand_shape %negated [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %place = tensor.empty() : tensor<2x3xf32>
  %squares = linalg.generic {indexing_maps = [#table, #table], iterator_types = ["parallel", "parallel"]}
      ins(%split : tensor<2x3xf32>) outs(%place : tensor<2x3xf32>) {
  ^bb0(%element: f32, %old: f32):
    %value = arith.mulf %element, %element : f32
    linalg.yield %value : f32
  } -> tensor<2x3xf32>
  return %squares : tensor<2x3xf32>
}
