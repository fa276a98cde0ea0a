func.func @column(%t: tensor<4x4xi32>, %v: vector<3xi32>) -> tensor<4x4xi32> {
  %c1 = arith.constant 1 : index
  %written = vector.transfer_write %v, %t[%c1, %c1] {permutation_map = affine_map<(i, j) -> (i)>}
      : vector<3xi32>, tensor<4x4xi32>
  return %written : tensor<4x4xi32>
}

func.func @two_masks(%t: tensor<4xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %n: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.mask %m { vector.transfer_write %v, %t[%c0], %n : vector<4xi32>, tensor<4xi32> }
      : vector<4xi1> -> tensor<4xi32>
  return %written : tensor<4xi32>
}

func.func @gathers(%t: tensor<4xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %n: vector<4xi1>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %at = arith.constant dense<[3, 0, 0, 2]> : vector<4xi32>
  %first = vector.mask %m {
    vector.gather %t[%c0] [%at], %n, %v : tensor<4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  %either = arith.select %m, %first, %v : vector<4xi1>, vector<4xi32>
  return %either : vector<4xi32>
}

func.func @rows(%v: vector<3x4xi32>) -> vector<2x4xi32> {
  %rows = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]}
      : vector<3x4xi32> to vector<2x4xi32>
  return %rows : vector<2x4xi32>
}
