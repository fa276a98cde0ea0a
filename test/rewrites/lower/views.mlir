// RUN: whittle opt %s --rewrites lower/views | FileCheck %s --implicit-check-not=memref.expand_shape
// RUN: %python -m support.answers %s

// CHECK-LABEL: @strided
// CHECK: memref.reinterpret_cast
// GIVEN: a, b, c = np.arange(130).reshape(13, 10), 2, 3
// ANSWER: a[1::2, 1:9:2].reshape(2, 3, 2, 2)[1, 2, 1, 1], a
func.func @strided(%a: memref<13x10xi32>, %b: index, %c: index) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = arith.muli %b, %c : index
  %part = memref.subview %a[1, 1] [%rows, 4] [2, 2] : memref<13x10xi32> to memref<?x4xi32, strided<[20, 2], offset: 11>>
  %split = memref.expand_shape %part [[0, 1], [2, 3]] output_shape [%b, %c, 2, 2]
      : memref<?x4xi32, strided<[20, 2], offset: 11>> into memref<?x?x2x2xi32, strided<[?, 20, 4, 2], offset: 11>>
  %x = memref.load %split[%c1, %c2, %c1, %c1] : memref<?x?x2x2xi32, strided<[?, 20, 4, 2], offset: 11>>
  return %x : i32
}

// Size 0 makes the view empty.
// GIVEN: b, c = len(a), 3; a = np.arange(b * 24).reshape(b * 6, 4)
// ANSWER: 2 * a[:, 1:3].reshape(b, 2, 3, 2)
func.func @slice(%a: tensor<?x4xi32>, %b: index, %c: index) -> tensor<?x2x?x2xi32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %a, %c0 : tensor<?x4xi32>
  %part = tensor.extract_slice %a[0, 1] [%rows, 2] [1, 1] : tensor<?x4xi32> to tensor<?x2xi32>
  %split = tensor.expand_shape %part [[0, 1, 2], [3]] output_shape [%b, 2, %c, 2]
      : tensor<?x2xi32> into tensor<?x2x?x2xi32>
  %twice = arith.addi %split, %split : tensor<?x2x?x2xi32>
  return %twice : tensor<?x2x?x2xi32>
}

// GIVEN: b, c = 3, len(a); a = np.arange(b * c) % 8
// ANSWER: a.reshape(b, c)
func.func @packed(%a: tensor<?xi4>, %b: index, %c: index) -> tensor<?x?xi4> {
  %split = tensor.expand_shape %a [[0, 1]] output_shape [%b, %c] : tensor<?xi4> into tensor<?x?xi4>
  return %split : tensor<?x?xi4>
}

// CHECK-LABEL: @nothing
// CHECK: tensor.empty
// ANSWER: a.reshape(2, 0), a.reshape(0, a.shape[2])
func.func @nothing(%a: tensor<2x0x?xf32>) -> (tensor<2x?xf32>, tensor<0x?xf32>) {
  %negated = arith.negf %a : tensor<2x0x?xf32>
  %last = tensor.collapse_shape %negated [[0], [1, 2]] : tensor<2x0x?xf32> into tensor<2x?xf32>
  %first = tensor.collapse_shape %negated [[0, 1], [2]] : tensor<2x0x?xf32> into tensor<0x?xf32>
  return %last, %first : tensor<2x?xf32>, tensor<0x?xf32>
}

// CHECK-LABEL: @joins
// CHECK: tensor.concat dim(1) %arg1, %arg0 :
// CHECK-NEXT: tensor.concat dim(0) {{.*}} -> tensor<?x?xi32>
// ANSWER: a, np.r_[b, b], np.ones((2, 3))
func.func @joins(%a: tensor<2x3xi32>, %b: tensor<2x0xi32>) -> (tensor<2x3xi32>, tensor<4x0xi32>, tensor<2x3xi32>) {
  %one = arith.constant 1 : i32
  %wide = tensor.concat dim(1) %b, %a, %b, %b
      : (tensor<2x0xi32>, tensor<2x3xi32>, tensor<2x0xi32>, tensor<2x0xi32>) -> tensor<2x3xi32>
  %tall = tensor.concat dim(0) %b, %b : (tensor<2x0xi32>, tensor<2x0xi32>) -> tensor<4x0xi32>
  %padded = tensor.pad %b low[0, 3] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : i32
  } : tensor<2x0xi32> to tensor<2x3xi32>
  return %wide, %tall, %padded : tensor<2x3xi32>, tensor<4x0xi32>, tensor<2x3xi32>
}

// ANSWER: np.concatenate([a, a], 1)
func.func @join_of_nothing(%a: tensor<0x3x?xi32>) -> tensor<0x6x?xi32> {
  %joined = tensor.concat dim(1) %a, %a : (tensor<0x3x?xi32>, tensor<0x3x?xi32>) -> tensor<0x6x?xi32>
  return %joined : tensor<0x6x?xi32>
}
