func.func @pack(%a: tensor<4x6xf32>) -> tensor<2x2x3x2xf32> {
  %empty = tensor.empty() : tensor<2x2x3x2xf32>
  %r = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2]
      into %empty : tensor<4x6xf32> -> tensor<2x2x3x2xf32>
  return %r : tensor<2x2x3x2xf32>
}

func.func @unpack(%a: tensor<2x3x4x4xf32>) -> tensor<4x2x10xf32> {
  %empty = tensor.empty() : tensor<4x2x10xf32>
  %r = linalg.unpack %a outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [4]
      into %empty : tensor<2x3x4x4xf32> -> tensor<4x2x10xf32>
  return %r : tensor<4x2x10xf32>
}

func.func @bitcasts(%a: tensor<3xf32>) -> tensor<3xi32> {
  %r = tensor.bitcast %a : tensor<3xf32> to tensor<3xi32>
  return %r : tensor<3xi32>
}

func.func @pack_ragged(%a: tensor<5xi32>, %padding: i32) -> tensor<2x4xi32> {
  %empty = tensor.empty() : tensor<2x4xi32>
  %r = linalg.pack %a padding_value(%padding : i32) inner_dims_pos = [0] inner_tiles = [4]
      into %empty : tensor<5xi32> -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

func.func @move_rows(%a: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %from = arith.constant dense<[[3], [0]]> : tensor<2x1xi32>
  %to = arith.constant dense<[[1], [2]]> : tensor<2x1xi32>
  %rows = tensor.gather %a[%from] gather_dims([0]) : (tensor<4x3xf32>, tensor<2x1xi32>) -> tensor<2x3xf32>
  %r = tensor.scatter %rows into %a[%to] scatter_dims([0]) unique
      : (tensor<2x3xf32>, tensor<4x3xf32>, tensor<2x1xi32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

func.func @reshape(%a: tensor<2x6xf32>) -> tensor<3x4xf32> {
  %shape = arith.constant dense<[3, 4]> : tensor<2xindex>
  %r = tensor.reshape %a(%shape) : (tensor<2x6xf32>, tensor<2xindex>) -> tensor<3x4xf32>
  return %r : tensor<3x4xf32>
}

func.func @move_columns(%a: tensor<3x4xi32>) -> tensor<3x4xi32> {
  %from = arith.constant dense<[[3], [0]]> : tensor<2x1xindex>
  %to = arith.constant dense<[[1], [2]]> : tensor<2x1xindex>
  %columns = tensor.gather %a[%from] gather_dims([1]) : (tensor<3x4xi32>, tensor<2x1xindex>) -> tensor<2x3x1xi32>
  %r = tensor.scatter %columns into %a[%to] scatter_dims([1]) unique
      : (tensor<2x3x1xi32>, tensor<3x4xi32>, tensor<2x1xindex>) -> tensor<3x4xi32>
  return %r : tensor<3x4xi32>
}
