// RUN: whittle opt %s --script %S/../Inputs/until_buffers.mlir | FileCheck %s --implicit-check-not=linalg.generic
// RUN: %python -m support.answers %s

#all = affine_map<(n, g, k) -> (n, g, k)>
#group = affine_map<(n, g, k) -> (n, g)>

// CHECK-LABEL: @through_reshapes
// CHECK: linalg.generic {{.*}}["parallel", "parallel", "reduction", "reduction"]{{.*}}memref<3x2x4xi8>
// CHECK: linalg.index
// ANSWER: c @ (a * b[:, :, None] + np.arange(4)).reshape(3, 8).T + d
func.func @through_reshapes(%a: tensor<3x2x4xi8>, %b: tensor<3x2xf16>, %c: tensor<?x8xf32>, %d: tensor<?x3xf32>)
    -> tensor<?x3xf32> {
  %empty = tensor.empty() : tensor<3x2x4xf32>
  %wide = linalg.generic {indexing_maps = [#all, #group, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a, %b : tensor<3x2x4xi8>, tensor<3x2xf16>) outs(%empty : tensor<3x2x4xf32>) {
  ^bb0(%code: i8, %half: f16, %unused: f32):
    %number = arith.sitofp %code : i8 to f32
    %scale = arith.extf %half : f16 to f32
    %scaled = arith.mulf %number, %scale : f32
    %k = linalg.index 2 : index
    %place = arith.index_cast %k : index to i32
    %offset = arith.sitofp %place : i32 to f32
    %weight = arith.addf %scaled, %offset : f32
    linalg.yield %weight : f32
  } -> tensor<3x2x4xf32>
  %flat = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<3x2x4xf32> into tensor<3x8xf32>
  %tall = tensor.empty() : tensor<8x3xf32>
  %turned = linalg.transpose ins(%flat : tensor<3x8xf32>) outs(%tall : tensor<8x3xf32>) permutation = [1, 0]
  %r = linalg.matmul ins(%c, %turned : tensor<?x8xf32>, tensor<8x3xf32>) outs(%d : tensor<?x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// The heads are merged into a buffer, so that the product's loops can follow the weights' groups.
// CHECK-LABEL: @merged_heads
// CHECK: linalg.generic {{.*}} ins(%{{.*}} : memref<2x5x3xf32>)
// CHECK: linalg.generic {{.*}}"reduction", "reduction"]{{.*}}memref<4x3x2xi8>
// ANSWER: a.transpose(1, 0, 2).reshape(5, 6) @ b.reshape(4, 6).T + c
func.func @merged_heads(%a: tensor<2x5x3xf32>, %b: tensor<4x3x2xi8>, %c: tensor<5x4xf32>) -> tensor<5x4xf32> {
  %room = tensor.empty() : tensor<5x2x3xf32>
  %heads = linalg.transpose ins(%a : tensor<2x5x3xf32>) outs(%room : tensor<5x2x3xf32>) permutation = [1, 0, 2]
  %x = tensor.collapse_shape %heads [[0], [1, 2]] : tensor<5x2x3xf32> into tensor<5x6xf32>
  %wide = arith.sitofp %b : tensor<4x3x2xi8> to tensor<4x3x2xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<4x3x2xf32> into tensor<4x6xf32>
  %r = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                      affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : tensor<5x6xf32>, tensor<4x6xf32>) outs(%c : tensor<5x4xf32>) -> tensor<5x4xf32>
  return %r : tensor<5x4xf32>
}

// CHECK-LABEL: @flattened
// CHECK: linalg.generic {{.*}}memref<2x3xf32>
// ANSWER: a.T.reshape(6) - b
func.func @flattened(%a: tensor<2x3xf32>, %b: tensor<6xf32>) -> tensor<6xf32> {
  %room = tensor.empty() : tensor<3x2xf32>
  %turned = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%room : tensor<3x2xf32>) permutation = [1, 0]
  %flat = tensor.collapse_shape %turned [[0, 1]] : tensor<3x2xf32> into tensor<6xf32>
  %r = arith.subf %flat, %b : tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @through_reshape_op
// CHECK: linalg.generic {{.*}}"reduction"{{.*}}xi8>
// ANSWER: a.reshape(4, 6) @ b + c
func.func @through_reshape_op(%a: tensor<4x2x3xi8>, %b: tensor<6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %wide = arith.sitofp %a : tensor<4x2x3xi8> to tensor<4x2x3xf32>
  %shape = arith.constant dense<[4, 6]> : tensor<2xindex>
  %matrix = tensor.reshape %wide(%shape) : (tensor<4x2x3xf32>, tensor<2xindex>) -> tensor<4x6xf32>
  %r = linalg.matvec ins(%matrix, %b : tensor<4x6xf32>, tensor<6xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @through_slice
// CHECK: linalg.generic {{.*}}"reduction"{{.*}}xi8, strided
// ANSWER: a[1:5, 2:8] @ b + c
func.func @through_slice(%a: tensor<7x9xi8>, %b: tensor<6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %wide = arith.sitofp %a : tensor<7x9xi8> to tensor<7x9xf32>
  %part = tensor.extract_slice %wide[1, 2] [4, 6] [1, 1] : tensor<7x9xf32> to tensor<4x6xf32>
  %r = linalg.matvec ins(%part, %b : tensor<4x6xf32>, tensor<6xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @lookup
// CHECK: memref.load {{.*}}xi8>
// ANSWER: a[2]
func.func @lookup(%a: tensor<4xi8>) -> f32 {
  %c2 = arith.constant 2 : index
  %wide = arith.sitofp %a : tensor<4xi8> to tensor<4xf32>
  %r = tensor.extract %wide[%c2] : tensor<4xf32>
  return %r : f32
}

// CHECK-LABEL: @chain
// CHECK: linalg.generic
// ANSWER: (a * a + a) * (a * a)
func.func @chain(%a: tensor<?xf32>) -> tensor<?xf32> {
  %square = arith.mulf %a, %a : tensor<?xf32>
  %sum = arith.addf %square, %a : tensor<?xf32>
  %r = arith.mulf %sum, %square : tensor<?xf32>
  return %r : tensor<?xf32>
}

// A product reads each square many times, so the squares are stored.
// CHECK-LABEL: @read_often
// CHECK-COUNT-2: linalg.generic
// ANSWER: (a * a) @ a + a
func.func @read_often(%a: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %square = arith.mulf %a, %a : tensor<3x3xf32>
  %r = linalg.matmul ins(%square, %a : tensor<3x3xf32>, tensor<3x3xf32>) outs(%a : tensor<3x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// Rounding twice gives 2^24 + 2^16 + 1 another result than rounding once.
// CHECK-LABEL: @two_roundings
// CHECK: linalg.generic
// GIVEN: a[:] = 2**24 + 2**16 + 1
// ANSWER: np.full(9, 2.0**24)
func.func @two_roundings(%a: tensor<9xi32>) -> tensor<9xbf16> {
  %wide = arith.sitofp %a : tensor<9xi32> to tensor<9xf32>
  %r = arith.truncf %wide : tensor<9xf32> to tensor<9xbf16>
  return %r : tensor<9xbf16>
}
