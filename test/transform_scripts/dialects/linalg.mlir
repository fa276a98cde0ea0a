// Each family of linalg ops runs, through both pipelines.
// RUN: %python -m support.answers %s

// ANSWER: a @ b + c, a @ b + c
func.func @matmul(%a: tensor<?x7xf32>, %b: tensor<7x?xf32>, %c: tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %r = linalg.matmul ins(%a, %b : tensor<?x7xf32>, tensor<7x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %s = linalg.contract indexing_maps = [affine_map<(k, m, n) -> (k, n)>, affine_map<(k, m, n) -> (m, k)>,
                                        affine_map<(k, m, n) -> (m, n)>]
      ins(%b, %a : tensor<7x?xf32>, tensor<?x7xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r, %s : tensor<?x?xf32>, tensor<?x?xf32>
}

// GIVEN: x, y = a.astype(int), b.astype(int)
// ANSWER: x @ y + c, (x % 256) @ (y % 256) + c, (x - d) @ (y - d) + c
func.func @integer_products(%a: tensor<3x9xi8>, %b: tensor<9x5xi8>, %c: tensor<3x5xi32>, %d: i32)
    -> (tensor<3x5xi32>, tensor<3x5xi32>, tensor<3x5xi32>) {
  %r = linalg.matmul ins(%a, %b : tensor<3x9xi8>, tensor<9x5xi8>) outs(%c : tensor<3x5xi32>) -> tensor<3x5xi32>
  %s = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<3x9xi8>, tensor<9x5xi8>) outs(%c : tensor<3x5xi32>) -> tensor<3x5xi32>
  %t = linalg.quantized_matmul ins(%a, %b, %d, %d : tensor<3x9xi8>, tensor<9x5xi8>, i32, i32)
      outs(%c : tensor<3x5xi32>) -> tensor<3x5xi32>
  return %r, %s, %t : tensor<3x5xi32>, tensor<3x5xi32>, tensor<3x5xi32>
}

// ANSWER: a @ b | c
func.func @boolean_product(%a: tensor<3x4xi1>, %b: tensor<4x9xi1>, %c: tensor<3x9xi1>) -> tensor<3x9xi1> {
  %r = linalg.matmul ins(%a, %b : tensor<3x4xi1>, tensor<4x9xi1>) outs(%c : tensor<3x9xi1>) -> tensor<3x9xi1>
  return %r : tensor<3x9xi1>
}

// ANSWER: (a @ a).sum(0) + b, a @ a + a, b @ c + c, c @ c + d
func.func @other_products(%a: tensor<2x3x3xf64>, %b: tensor<3x3xf64>, %c: tensor<3xf64>, %d: tensor<f64>)
    -> (tensor<3x3xf64>, tensor<2x3x3xf64>, tensor<3xf64>, tensor<f64>) {
  %r = linalg.batch_reduce_matmul ins(%a, %a : tensor<2x3x3xf64>, tensor<2x3x3xf64>)
      outs(%b : tensor<3x3xf64>) -> tensor<3x3xf64>
  %s = linalg.batch_matmul ins(%a, %a : tensor<2x3x3xf64>, tensor<2x3x3xf64>)
      outs(%a : tensor<2x3x3xf64>) -> tensor<2x3x3xf64>
  %t = linalg.matvec ins(%b, %c : tensor<3x3xf64>, tensor<3xf64>) outs(%c : tensor<3xf64>) -> tensor<3xf64>
  %u = linalg.dot ins(%c, %c : tensor<3xf64>, tensor<3xf64>) outs(%d : tensor<f64>) -> tensor<f64>
  return %r, %s, %t, %u : tensor<3x3xf64>, tensor<2x3x3xf64>, tensor<3xf64>, tensor<f64>
}

// ANSWER: np.einsum("mkab,nkcb->mnac", a, a) + b
func.func @tiled_product(%a: tensor<2x3x4x2xf32>, %b: tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32> {
  %r = linalg.mmt4d ins(%a, %a : tensor<2x3x4x2xf32>, tensor<2x3x4x2xf32>)
      outs(%b : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  return %r : tensor<2x2x4x4xf32>
}

// ANSWER: np.einsum("nchwij,fcij->nfhw", windows(a, (3, 3), (2, 3))[:, :, ::2, :, ::2, ::2], b) + c
func.func @convolution(%a: tensor<?x2x7x12xf32>, %b: tensor<3x2x2x2xf32>, %c: tensor<?x3x3x10xf32>)
    -> tensor<?x3x3x10xf32> {
  %r = linalg.conv_2d_nchw_fchw {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<2> : tensor<2xi64>}
      ins(%a, %b : tensor<?x2x7x12xf32>, tensor<3x2x2x2xf32>) outs(%c : tensor<?x3x3x10xf32>) -> tensor<?x3x3x10xf32>
  return %r : tensor<?x3x3x10xf32>
}

// ANSWER: np.einsum("nwci,ic->nwc", windows(a, 3, 1), b) + c, np.maximum(windows(a, 3, 1).max(-1), c)
func.func @windows(%a: tensor<1x6x9xi32>, %b: tensor<3x9xi32>, %c: tensor<1x4x9xi32>)
    -> (tensor<1x4x9xi32>, tensor<1x4x9xi32>) {
  %r = linalg.depthwise_conv_1d_nwc_wc ins(%a, %b : tensor<1x6x9xi32>, tensor<3x9xi32>)
      outs(%c : tensor<1x4x9xi32>) -> tensor<1x4x9xi32>
  %window = tensor.empty() : tensor<3xi32>
  %s = linalg.pooling_nwc_max ins(%a, %window : tensor<1x6x9xi32>, tensor<3xi32>)
      outs(%c : tensor<1x4x9xi32>) -> tensor<1x4x9xi32>
  return %r, %s : tensor<1x4x9xi32>, tensor<1x4x9xi32>
}

// GIVEN: a = a * 10; p = np.exp(a - a.max(1, keepdims=True), dtype=float)
// NEAR: p / p.sum(1, keepdims=True)
func.func @softmax(%a: tensor<?x5x2xf64>) -> tensor<?x5x2xf64> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<?x5x2xf64>) outs(%a : tensor<?x5x2xf64>) -> tensor<?x5x2xf64>
  return %r : tensor<?x5x2xf64>
}

// NEAR: a, np.exp(a) / np.exp(a).sum()
func.func @softmax_of_buffer(%a: memref<6xf32>, %b: memref<6xf32>) {
  linalg.softmax dimension(0) ins(%a : memref<6xf32>) outs(%b : memref<6xf32>)
  return
}

// ANSWER: a.T - b[:, None], np.where(a > 0, a, 7), a.astype(int)
func.func @moves(%a: tensor<2x3xf32>, %b: tensor<3xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>, tensor<2x3xi16>) {
  %tall = tensor.empty() : tensor<3x2xf32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<sub>
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>]
      ins(%a, %b : tensor<2x3xf32>, tensor<3xf32>) outs(%tall : tensor<3x2xf32>) -> tensor<3x2xf32>
  %seven = arith.constant 7.0 : f32
  %sevens = linalg.fill ins(%seven : f32) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %zeros = arith.constant dense<0.0> : tensor<2x3xf32>
  %positive = arith.cmpf ogt, %a, %zeros : tensor<2x3xf32>
  %s = linalg.select ins(%positive, %a, %sevens : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>)
      outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %short = tensor.empty() : tensor<2x3xi16>
  %t = linalg.copy ins(%a : tensor<2x3xf32>) outs(%short : tensor<2x3xi16>) -> tensor<2x3xi16>
  return %r, %s, %t : tensor<3x2xf32>, tensor<2x3xf32>, tensor<2x3xi16>
}

// ANSWER: np.full((2, 3), a)
func.func @random_between_equals(%a: f64) -> tensor<2x3xf32> {
  %seed = arith.constant 1 : i32
  %empty = tensor.empty() : tensor<2x3xf32>
  %r = linalg.fill_rng_2d ins(%a, %a, %seed : f64, f64, i32) outs(%empty : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// ANSWER: a.max(1), a.argmax(1)
func.func @argmax(%a: tensor<3x21xf32>) -> (tensor<3xf32>, tensor<3xindex>) {
  %lowest = arith.constant dense<0xFF800000> : tensor<3xf32>
  %zeros = arith.constant dense<0> : tensor<3xindex>
  %r:2 = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%a : tensor<3x21xf32>) outs(%lowest, %zeros : tensor<3xf32>, tensor<3xindex>) {
  ^bb0(%x: f32, %best: f32, %where: index):
    %j = linalg.index 1 : index
    %better = arith.cmpf ogt, %x, %best : f32
    %value = arith.select %better, %x, %best : f32
    %place = arith.select %better, %j, %where : index
    linalg.yield %value, %place : f32, index
  } -> (tensor<3xf32>, tensor<3xindex>)
  return %r#0, %r#1 : tensor<3xf32>, tensor<3xindex>
}

// Only the diagonal is written, so the rest of the destination must survive.
// ANSWER: np.where(np.eye(3), a, b)
func.func @diagonal(%a: tensor<3xf32>, %b: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %r = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]
  } ins(%a : tensor<3xf32>) outs(%b : tensor<3x3xf32>) {
  ^bb0(%x: f32, %unused: f32):
    linalg.yield %x : f32
  } -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// ANSWER: a[::-1] * a
func.func @reversed(%a: tensor<19xi32>) -> tensor<19xi32> {
  %r = linalg.generic {
    indexing_maps = [affine_map<(i) -> (18 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : tensor<19xi32>) outs(%a : tensor<19xi32>) {
  ^bb0(%x: i32, %y: i32):
    %product = arith.muli %x, %y : i32
    linalg.yield %product : i32
  } -> tensor<19xi32>
  return %r : tensor<19xi32>
}
