// Rows of two matrices, one after the other, and then flattened.
func.func @rows(%a: tensor<2x2x4xi8>, %b: tensor<3x2x4xf32>, %x: tensor<8xf32>, %y: tensor<5xf32>)
    -> tensor<5xf32> {
  %empty = tensor.empty() : tensor<2x2x4xf32>
  %wide = linalg.map { arith.sitofp } ins(%a : tensor<2x2x4xi8>) outs(%empty : tensor<2x2x4xf32>)
  %both = tensor.concat dim(0) %wide, %b : (tensor<2x2x4xf32>, tensor<3x2x4xf32>) -> tensor<5x2x4xf32>
  %w = tensor.collapse_shape %both [[0], [1, 2]] : tensor<5x2x4xf32> into tensor<5x8xf32>
  %r = linalg.matvec ins(%w, %x : tensor<5x8xf32>, tensor<8xf32>) outs(%y : tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// Padding on every side.
func.func @padded(%a: tensor<2x3xi8>, %filler: f32, %x: tensor<7xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %empty = tensor.empty() : tensor<2x3xf32>
  %wide = linalg.map { arith.sitofp } ins(%a : tensor<2x3xi8>) outs(%empty : tensor<2x3xf32>)
  %room = tensor.empty() : tensor<4x7xf32>
  %filled = linalg.fill ins(%filler : f32) outs(%room : tensor<4x7xf32>) -> tensor<4x7xf32>
  %w = tensor.insert_slice %wide into %filled[1, 3] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<4x7xf32>
  %r = linalg.matvec ins(%w, %x : tensor<4x7xf32>, tensor<7xf32>) outs(%y : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
