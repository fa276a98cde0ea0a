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

func.func @skip_axis(%m: memref<3x2x3xi32>, %mask: vector<3x3xi1>, %padding: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %v = vector.transfer_read %m[%c0, %c1, %c0], %padding, %mask {permutation_map = affine_map<(i, j, k) -> (k, i)>}
      : memref<3x2x3xi32>, vector<3x3xi32>
  vector.transfer_write %v, %m[%c0, %c0, %c0], %mask {permutation_map = affine_map<(i, j, k) -> (i, k)>}
      : vector<3x3xi32>, memref<3x2x3xi32>
  return
}

func.func @column(%m: memref<4x3xi32>, %mask: vector<4xi1>, %v: vector<4xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %at = arith.constant dense<[3, 0, 1, 2]> : vector<4xindex>
  %column = memref.subview %m[0, 0] [4, 1] [1, 1] : memref<4x3xi32> to memref<4xi32, strided<[3]>>
  %old = vector.gather %column[%c0] [%at], %mask, %v
      : memref<4xi32, strided<[3]>>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.scatter %column[%c0] [%at], %mask, %v : memref<4xi32, strided<[3]>>, vector<4xindex>, vector<4xi1>, vector<4xi32>
  return %old : vector<4xi32>
}
