func.func @gather(%groups: tensor<2x3x4xf32>) -> f32 {
  %row = arith.constant 1 : index
  %column = arith.constant 9 : index
  %rows = tensor.collapse_shape %groups [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
  %element = tensor.extract %rows[%row, %column] : tensor<2x12xf32>
  return %element : f32
}

func.func @from_records(%records: tensor<2x3x2x4xf32>, %k: i4) -> f32 {
  %row = arith.constant 1 : index
  %column = arith.index_castui %k : i4 to index
  %rows = tensor.collapse_shape %records [[0], [1, 2, 3]] : tensor<2x3x2x4xf32> into tensor<2x24xf32>
  %element = tensor.extract %rows[%row, %column] : tensor<2x24xf32>
  return %element : f32
}
