func.func @first_row(%t: tensor<3x4xf32>, %row: vector<4xf32>) -> tensor<3x4xf32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %row, %t[%c0, %c0] : vector<4xf32>, tensor<3x4xf32>
  return %written : tensor<3x4xf32>
}

func.func @masked_extreme(%v: vector<4xf32>, %mask: vector<4xi1>, %start: f32) -> f32 {
  %most = vector.mask %mask { vector.reduction <maximumf>, %v, %start : vector<4xf32> into f32 }
      : vector<4xi1> -> f32
  return %most : f32
}
