// RUN: whittle opt %s --script dispatch | FileCheck %s
// RUN: %python -m support.answers %s

// CHECK-LABEL: @rows
// CHECK-NOT: tensor<5x2x4xi32>
// CHECK: tensor.concat dim(0) {{.*}} -> tensor<5xi32>
// ANSWER: d + np.concatenate([a, b]).reshape(5, 8) @ c
func.func @rows(%a: tensor<2x2x4xi8>, %b: tensor<3x2x4xi8>, %c: tensor<8xi32>, %d: tensor<5xi32>) -> tensor<5xi32> {
  %first = arith.extsi %a : tensor<2x2x4xi8> to tensor<2x2x4xi32>
  %second = arith.extsi %b : tensor<3x2x4xi8> to tensor<3x2x4xi32>
  %both = tensor.concat dim(0) %first, %second : (tensor<2x2x4xi32>, tensor<3x2x4xi32>) -> tensor<5x2x4xi32>
  %w = tensor.collapse_shape %both [[0], [1, 2]] : tensor<5x2x4xi32> into tensor<5x8xi32>
  %r = linalg.matvec ins(%w, %c : tensor<5x8xi32>, tensor<8xi32>) outs(%d : tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// The join runs along the sum, behind a transpose, and the number of rows is open.
// CHECK-LABEL: @terms
// CHECK-NOT: tensor.concat
// ANSWER: d + c @ np.concatenate([a, b], 1).T
func.func @terms(%a: tensor<4x2xi8>, %b: tensor<4x3xi32>, %c: tensor<?x5xi32>, %d: tensor<?x4xi32>) -> tensor<?x4xi32> {
  %wide = arith.extsi %a : tensor<4x2xi8> to tensor<4x2xi32>
  %both = tensor.concat dim(1) %wide, %b : (tensor<4x2xi32>, tensor<4x3xi32>) -> tensor<4x5xi32>
  %empty = tensor.empty() : tensor<5x4xi32>
  %w = linalg.transpose ins(%both : tensor<4x5xi32>) outs(%empty : tensor<5x4xi32>) permutation = [1, 0]
  %r = linalg.matmul ins(%c, %w : tensor<?x5xi32>, tensor<5x4xi32>) outs(%d : tensor<?x4xi32>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}

// CHECK-LABEL: @padded
// CHECK-NOT: tensor.insert_slice
// ANSWER: d + np.pad(a.astype(np.int32), [(1, 1), (3, 1)], constant_values=b) @ c
func.func @padded(%a: tensor<2x3xi8>, %b: i32, %c: tensor<7xi32>, %d: tensor<4xi32>) -> tensor<4xi32> {
  %wide = arith.extsi %a : tensor<2x3xi8> to tensor<2x3xi32>
  %w = tensor.pad %wide low[1, 3] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %b : i32
  } : tensor<2x3xi32> to tensor<4x7xi32>
  %r = linalg.matvec ins(%w, %c : tensor<4x7xi32>, tensor<7xi32>) outs(%d : tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @packed
// CHECK: whittle.dispatch
// CHECK-NOT: whittle.yield
// CHECK: arith.extsi
// CHECK-NOT: whittle.yield
// CHECK: linalg.mmt4d
// ANSWER: c + np.einsum("ab,nmab->nm", b[0, :, 0], a.reshape(2, 2, 2, 3)).reshape(1, 2, 1, 2)
func.func @packed(%a: tensor<4x6xi8>, %b: tensor<1x2x1x3xi32>, %c: tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32> {
  %wide = arith.extsi %a : tensor<4x6xi8> to tensor<4x6xi32>
  %empty = tensor.empty() : tensor<2x2x2x3xi32>
  %w = linalg.pack %wide inner_dims_pos = [0, 1] inner_tiles = [2, 3]
      into %empty : tensor<4x6xi32> -> tensor<2x2x2x3xi32>
  %r = linalg.mmt4d ins(%b, %w : tensor<1x2x1x3xi32>, tensor<2x2x2x3xi32>)
      outs(%c : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %r : tensor<1x2x1x2xi32>
}

// Nothing is dequantized.
// CHECK-LABEL: @plain
// CHECK: tensor.concat dim(0) {{.*}} -> tensor<4x3xi32>
// ANSWER: c + np.concatenate([a, a]) @ b
func.func @plain(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<4xi32>) -> tensor<4xi32> {
  %w = tensor.concat dim(0) %a, %a : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
  %r = linalg.matvec ins(%w, %b : tensor<4x3xi32>, tensor<3xi32>) outs(%c : tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// Cutting the inner of two reductions would reorder the terms.
// CHECK-LABEL: @inner_sum
// CHECK: tensor.concat dim(1)
// ANSWER: b + 2 * a.astype(np.int32).sum()
func.func @inner_sum(%a: tensor<2x3xi8>, %b: tensor<i32>) -> tensor<i32> {
  %wide = arith.extsi %a : tensor<2x3xi8> to tensor<2x3xi32>
  %w = tensor.concat dim(1) %wide, %wide : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x6xi32>
  %r = linalg.reduce { arith.addi } ins(%w : tensor<2x6xi32>) outs(%b : tensor<i32>) dimensions = [0, 1]
  return %r : tensor<i32>
}

// A window reads across the join.
// CHECK-LABEL: @window
// CHECK: tensor.concat dim(0) {{.*}} -> tensor<6xi32>
// ANSWER: c + np.correlate(np.concatenate([a, a]).astype(np.int32), b)
func.func @window(%a: tensor<3xi8>, %b: tensor<2xi32>, %c: tensor<5xi32>) -> tensor<5xi32> {
  %wide = arith.extsi %a : tensor<3xi8> to tensor<3xi32>
  %x = tensor.concat dim(0) %wide, %wide : (tensor<3xi32>, tensor<3xi32>) -> tensor<6xi32>
  %r = linalg.conv_1d ins(%x, %b : tensor<6xi32>, tensor<2xi32>) outs(%c : tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}
