func.func @joined(%x: tensor<128xf32>, %bytes: tensor<9x4x16xi8>, %scales: tensor<9x4xf32>, %init: tensor<9xf32>)
    -> tensor<9xf32> {
  %four = arith.constant dense<4> : tensor<9x4x16xi8>
  %mask = arith.constant dense<15> : tensor<9x4x16xi8>
  %low = arith.andi %bytes, %mask : tensor<9x4x16xi8>
  %high = arith.shrui %bytes, %four : tensor<9x4x16xi8>
  %codes = tensor.concat dim(2) %low, %high : (tensor<9x4x16xi8>, tensor<9x4x16xi8>) -> tensor<9x4x32xi8>
  %empty = tensor.empty() : tensor<9x4x32xf32>
  %wide = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (n, g, k)>, affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n, g, k)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%codes, %scales : tensor<9x4x32xi8>, tensor<9x4xf32>) outs(%empty : tensor<9x4x32xf32>) {
  ^bb0(%code: i8, %scale: f32, %unused: f32):
    %level = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<9x4x32xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<9x4x32xf32> into tensor<9x128xf32>
  %y = linalg.matvec ins(%w, %x : tensor<9x128xf32>, tensor<128xf32>) outs(%init : tensor<9xf32>) -> tensor<9xf32>
  return %y : tensor<9xf32>
}

func.func @interleaved(%x: tensor<128xf32>, %bytes: tensor<9x4x16xi8>, %scales: tensor<9x4xf32>, %init: tensor<9xf32>)
    -> tensor<9xf32> {
  %four = arith.constant dense<4> : tensor<9x4x16xi8>
  %mask = arith.constant dense<15> : tensor<9x4x16xi8>
  %low = arith.andi %bytes, %mask : tensor<9x4x16xi8>
  %high = arith.shrui %bytes, %four : tensor<9x4x16xi8>
  %none = tensor.empty() : tensor<9x4x32xi8>
  %even = tensor.insert_slice %low into %none[0, 0, 0] [9, 4, 16] [1, 1, 2] : tensor<9x4x16xi8> into tensor<9x4x32xi8>
  %codes = tensor.insert_slice %high into %even[0, 0, 1] [9, 4, 16] [1, 1, 2] : tensor<9x4x16xi8> into tensor<9x4x32xi8>
  %empty = tensor.empty() : tensor<9x4x32xf32>
  %wide = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (n, g, k)>, affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n, g, k)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%codes, %scales : tensor<9x4x32xi8>, tensor<9x4xf32>) outs(%empty : tensor<9x4x32xf32>) {
  ^bb0(%code: i8, %scale: f32, %unused: f32):
    %level = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<9x4x32xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<9x4x32xf32> into tensor<9x128xf32>
  %y = linalg.matvec ins(%w, %x : tensor<9x128xf32>, tensor<128xf32>) outs(%init : tensor<9xf32>) -> tensor<9xf32>
  return %y : tensor<9xf32>
}

func.func @ragged(%x: tensor<101xf32>, %codes: tensor<9x4x32xi4>, %scales: tensor<9x4xf32>, %init: tensor<9xf32>)
    -> tensor<9xf32> {
  %empty = tensor.empty() : tensor<9x4x32xf32>
  %wide = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (n, g, k)>, affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n, g, k)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%codes, %scales : tensor<9x4x32xi4>, tensor<9x4xf32>) outs(%empty : tensor<9x4x32xf32>) {
  ^bb0(%code: i4, %scale: f32, %unused: f32):
    %level = arith.sitofp %code : i4 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<9x4x32xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<9x4x32xf32> into tensor<9x128xf32>
  %cut = tensor.extract_slice %w[0, 0] [9, 101] [1, 1] : tensor<9x128xf32> to tensor<9x101xf32>
  %y = linalg.matvec ins(%cut, %x : tensor<9x101xf32>, tensor<101xf32>) outs(%init : tensor<9xf32>) -> tensor<9xf32>
  return %y : tensor<9xf32>
}

func.func @six_bits(%x: tensor<128xf32>, %codes: tensor<9x4x32xf6E2M3FN>, %scales: tensor<9x4xf32>, %init: tensor<9xf32>)
    -> tensor<9xf32> {
  %empty = tensor.empty() : tensor<9x4x32xf32>
  %wide = linalg.generic {
    indexing_maps = [affine_map<(n, g, k) -> (n, g, k)>, affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n, g, k)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%codes, %scales : tensor<9x4x32xf6E2M3FN>, tensor<9x4xf32>) outs(%empty : tensor<9x4x32xf32>) {
  ^bb0(%code: f6E2M3FN, %scale: f32, %unused: f32):
    %level = arith.extf %code : f6E2M3FN to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<9x4x32xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<9x4x32xf32> into tensor<9x128xf32>
  %y = linalg.matvec ins(%w, %x : tensor<9x128xf32>, tensor<128xf32>) outs(%init : tensor<9xf32>) -> tensor<9xf32>
  return %y : tensor<9xf32>
}
