// Rows of a table, as PyTorch's export looks them up.
func.func @embed(%ids: tensor<3xi2>, %table: tensor<3x20xf32>) -> tensor<3x20xf32> {
  %rows = arith.constant 3 : index
  %empty = tensor.empty() : tensor<3x20xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%ids : tensor<3xi2>) outs(%empty : tensor<3x20xf32>) {
  ^bb0(%id: i2, %old: f32):
    %row = arith.index_castui %id : i2 to index
    %is_known = arith.cmpi ult, %row, %rows : index
    cf.assert %is_known, "no such row"
    %j = linalg.index 1 : index
    %x = tensor.extract %table[%row, %j] : tensor<3x20xf32>
    linalg.yield %x : f32
  } -> tensor<3x20xf32>
  return %y : tensor<3x20xf32>
}
