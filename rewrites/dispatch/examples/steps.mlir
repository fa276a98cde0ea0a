// Codes are widened as a matrix, and scales are spread over groups and then flattened.
func.func @steps(%codes: tensor<3x8xi8>, %scales: tensor<3x2xf32>) -> tensor<3x8xf32> {
  %flat = tensor.empty() : tensor<3x8xf32>
  %grouped = tensor.empty() : tensor<3x2x4xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<3x8xi8>) outs(%flat : tensor<3x8xf32>)
  %spread = linalg.broadcast ins(%scales : tensor<3x2xf32>) outs(%grouped : tensor<3x2x4xf32>)
                             dimensions = [2]
  %each = tensor.collapse_shape %spread [[0], [1, 2]] : tensor<3x2x4xf32> into tensor<3x8xf32>
  %weights = linalg.mul ins(%wide, %each : tensor<3x8xf32>, tensor<3x8xf32>)
                        outs(%flat : tensor<3x8xf32>) -> tensor<3x8xf32>
  return %weights : tensor<3x8xf32>
}

// A scale serves eight codes, and only part of the result is wanted.
func.func @part(%codes: tensor<3x16xi8>, %scales: tensor<3x2xf32>) -> (tensor<3x16xf32>, tensor<4xf32>) {
  %empty = tensor.empty() : tensor<3x16xf32>
  %weights = linalg.generic {
    indexing_maps = [affine_map<(n, k) -> (n, k)>, affine_map<(n, k) -> (n, k floordiv 8)>,
                     affine_map<(n, k) -> (n, k)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%codes, %scales : tensor<3x16xi8>, tensor<3x2xf32>) outs(%empty : tensor<3x16xf32>) {
  ^bb0(%code: i8, %scale: f32, %unused: f32):
    %number = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %number, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<3x16xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<3x16xi8>) outs(%empty : tensor<3x16xf32>)
  %part = tensor.extract_slice %wide[1, 2] [1, 4] [1, 3] : tensor<3x16xf32> to tensor<4xf32>
  return %weights, %part : tensor<3x16xf32>, tensor<4xf32>
}

func.func @grouped(%codes: tensor<3x8xi8>) -> tensor<3x2x4xf32> {
  %empty = tensor.empty() : tensor<3x8xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<3x8xi8>) outs(%empty : tensor<3x8xf32>)
  %groups = tensor.expand_shape %wide [[0], [1, 2]] output_shape [3, 2, 4]
      : tensor<3x8xf32> into tensor<3x2x4xf32>
  return %groups : tensor<3x2x4xf32>
}
