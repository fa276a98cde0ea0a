// RUN: whittle opt %s --rewrites simplify/relayout | FileCheck %s --implicit-check-not='{{(linalg|tensor)\.(pack|unpack|gather|scatter)}}'
// RUN: %python -m support.answers %s

// CHECK-LABEL: @pack
// CHECK: linalg.map
// ANSWER: a.reshape(2, 2, 2, 3).transpose(2, 0, 3, 1)
func.func @pack(%a: tensor<4x6xf32>) -> tensor<2x2x3x2xf32> {
  %empty = tensor.empty() : tensor<2x2x3x2xf32>
  %r = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2]
      into %empty : tensor<4x6xf32> -> tensor<2x2x3x2xf32>
  return %r : tensor<2x2x3x2xf32>
}

// GIVEN: c = 4
// ANSWER: np.pad(a, [(0, -len(a) % 4), (0, 0)], constant_values=b).reshape(-1, 4, 3).transpose(0, 2, 1)
func.func @pack_ragged(%a: tensor<?x3xi32>, %b: i32, %c: index) -> tensor<?x3x?xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?x3xi32>
  %tiles = arith.ceildivui %n, %c : index
  %empty = tensor.empty(%tiles, %c) : tensor<?x3x?xi32>
  %r = linalg.pack %a padding_value(%b : i32) inner_dims_pos = [0] inner_tiles = [%c]
      into %empty : tensor<?x3xi32> -> tensor<?x3x?xi32>
  return %r : tensor<?x3x?xi32>
}

// ANSWER: a.transpose(2, 0, 1, 3).reshape(4, 2, 12)[:, :, :10]
func.func @unpack(%a: tensor<2x3x4x4xf32>) -> tensor<4x2x10xf32> {
  %empty = tensor.empty() : tensor<4x2x10xf32>
  %r = linalg.unpack %a outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [4]
      into %empty : tensor<2x3x4x4xf32> -> tensor<4x2x10xf32>
  return %r : tensor<4x2x10xf32>
}

// GIVEN: b = b % 4
// ANSWER: a[b[:, 0], :, b[:, 1]][:, None, :, None], a[b[:, 0], :, b[:, 1]]
func.func @gather(%a: tensor<4x3x5xf32>, %b: tensor<?x2xi32>) -> (tensor<?x1x3x1xf32>, tensor<?x3xf32>) {
  %r = tensor.gather %a[%b] gather_dims([0, 2]) : (tensor<4x3x5xf32>, tensor<?x2xi32>) -> tensor<?x1x3x1xf32>
  %s = tensor.gather %a[%b] gather_dims([0, 2]) : (tensor<4x3x5xf32>, tensor<?x2xi32>) -> tensor<?x3xf32>
  return %r, %s : tensor<?x1x3x1xf32>, tensor<?x3xf32>
}

// GIVEN: c = [[3], [0]]
// ANSWER: np.stack([a[1], b[:, 1], b[:, 2], a[0]], 1)
func.func @scatter(%a: tensor<2x?xi32>, %b: tensor<?x4xi32>, %c: tensor<2x1xindex>) -> tensor<?x4xi32> {
  %r = tensor.scatter %a into %b[%c] scatter_dims([1]) unique
      : (tensor<2x?xi32>, tensor<?x4xi32>, tensor<2x1xindex>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}

// Arithmetic has no op for integers with a sign.
// CHECK-LABEL: @bitcasts
// CHECK: arith.bitcast
// ANSWER: a.view(np.int32)
func.func @bitcasts(%a: tensor<3xf32>) -> tensor<3xi32> {
  %r = tensor.bitcast %a : tensor<3xf32> to tensor<3xi32>
  return %r : tensor<3xi32>
}
