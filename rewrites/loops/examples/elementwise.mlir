#each = affine_map<(i, j) -> (i, j)>
#one = affine_map<(i, j) -> ()>

// Rows that run on into each other, a number that all lanes share, and a ragged end.
func.func @scale(%x: tensor<3x7xf32>, %factor: tensor<f32>) -> tensor<3x7xf32> {
  %empty = tensor.empty() : tensor<3x7xf32>
  %y = linalg.generic {indexing_maps = [#each, #one, #each], iterator_types = ["parallel", "parallel"]}
      ins(%x, %factor : tensor<3x7xf32>, tensor<f32>) outs(%empty : tensor<3x7xf32>) {
  ^bb0(%a: f32, %b: f32, %_: f32):
    %square = arith.mulf %b, %b : f32
    %scaled = arith.mulf %a, %square : f32
    linalg.yield %scaled : f32
  } -> tensor<3x7xf32>
  return %y : tensor<3x7xf32>
}

// Indices used as data, and a load whose address is computed from data.
func.func @masked_gather(%table: tensor<8xi32>, %keys: tensor<2x5xi32>) -> tensor<2x5xi32> {
  %seven = arith.constant 7 : i32
  %empty = tensor.empty() : tensor<2x5xi32>
  %y = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel", "parallel"]}
      ins(%keys : tensor<2x5xi32>) outs(%empty : tensor<2x5xi32>) {
  ^bb0(%key: i32, %_: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %low = arith.andi %key, %seven : i32
    %place = arith.index_castui %low : i32 to index
    %entry = tensor.extract %table[%place] : tensor<8xi32>
    %column = arith.index_cast %j : index to i32
    %is_above = arith.cmpi ult, %i, %j : index
    %kept = arith.select %is_above, %entry, %column : i32
    linalg.yield %kept : i32
  } -> tensor<2x5xi32>
  return %y : tensor<2x5xi32>
}

// Stores that are not neighbours until their loops are swapped.
func.func @store_turned(%x: memref<4x5xi32>, %y: memref<5x4xi32>) {
  %turned = memref.transpose %y (i, j) -> (j, i) : memref<5x4xi32> to memref<4x5xi32, strided<[1, 4]>>
  linalg.add ins(%x, %x : memref<4x5xi32>, memref<4x5xi32>) outs(%turned : memref<4x5xi32, strided<[1, 4]>>)
  return
}

// Stores that are never neighbours, and stores of one number.
func.func @store_apart(%x: memref<4xi32>, %y: memref<12xi32>, %number: i32) {
  linalg.fill ins(%number : i32) outs(%y : memref<12xi32>)
  %thirds = memref.subview %y[1] [4] [3] : memref<12xi32> to memref<4xi32, strided<[3], offset: 1>>
  linalg.mul ins(%x, %x : memref<4xi32>, memref<4xi32>) outs(%thirds : memref<4xi32, strided<[3], offset: 1>>)
  return
}
