// Grouped codes reach a plain product through a reshape. One of them is also read alone.
func.func @product(%x: tensor<8xf32>, %codes: tensor<3x2x4xi8>, %start: tensor<3xf32>)
    -> (tensor<3xf32>, f32) {
  %empty = tensor.empty() : tensor<3x2x4xf32>
  %wide = linalg.map { arith.sitofp } ins(%codes : tensor<3x2x4xi8>)
                                      outs(%empty : tensor<3x2x4xf32>)
  %matrix = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<3x2x4xf32> into tensor<3x8xf32>
  %y = linalg.matvec ins(%matrix, %x : tensor<3x8xf32>, tensor<8xf32>)
                     outs(%start : tensor<3xf32>) -> tensor<3xf32>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = tensor.extract %wide[%c2, %c1, %c2] : tensor<3x2x4xf32>
  return %y, %one : tensor<3xf32>, f32
}

func.func @transposed(%a: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %turned = linalg.transpose ins(%a : tensor<3x3xi32>) outs(%a : tensor<3x3xi32>) permutation = [1, 0]
  %y = linalg.matmul ins(%turned, %a : tensor<3x3xi32>, tensor<3x3xi32>)
                     outs(%a : tensor<3x3xi32>) -> tensor<3x3xi32>
  return %y : tensor<3x3xi32>
}

func.func @sum_of_squares(%x: tensor<3x5xf32>, %start: tensor<3xf32>) -> tensor<3xf32> {
  %empty = tensor.empty() : tensor<3x5xf32>
  %squares = linalg.square ins(%x : tensor<3x5xf32>) outs(%empty : tensor<3x5xf32>) -> tensor<3x5xf32>
  %sums = linalg.reduce { arith.addf } ins(%squares : tensor<3x5xf32>) outs(%start : tensor<3xf32>)
                                       dimensions = [1]
  return %sums : tensor<3xf32>
}

func.func @flattened(%a: tensor<2x3xf32>, %room: tensor<3x2xf32>, %b: tensor<6xf32>) -> tensor<6xf32> {
  %turned = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%room : tensor<3x2xf32>) permutation = [1, 0]
  %flat = tensor.collapse_shape %turned [[0, 1]] : tensor<3x2xf32> into tensor<6xf32>
  %y = linalg.sub ins(%flat, %b : tensor<6xf32>, tensor<6xf32>) outs(%b : tensor<6xf32>) -> tensor<6xf32>
  return %y : tensor<6xf32>
}
