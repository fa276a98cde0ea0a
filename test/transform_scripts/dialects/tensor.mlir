// Every op of the tensor dialect runs, through both pipelines.
// RUN: %python -m support.answers %s

// ANSWER: a.view(np.int32)
func.func @bitcast(%a: tensor<?xf32>) -> tensor<?xi32> {
  %r = tensor.bitcast %a : tensor<?xf32> to tensor<?xi32>
  return %r : tensor<?xi32>
}

// ANSWER: 2, a.shape[1], a + a
func.func @unranked(%a: tensor<3x?xf32>) -> (index, index, tensor<3x?xf32>) {
  %c1 = arith.constant 1 : index
  %any = tensor.cast %a : tensor<3x?xf32> to tensor<*xf32>
  %rank = tensor.rank %any : tensor<*xf32>
  %size = tensor.dim %any, %c1 : tensor<*xf32>
  %back = tensor.cast %any : tensor<*xf32> to tensor<3x?xf32>
  %r = arith.addf %back, %a : tensor<3x?xf32>
  return %rank, %size, %r : index, index, tensor<3x?xf32>
}

// ANSWER: a.reshape(-1), a.reshape(len(a), 2, 3), a[:, 1:5:2].reshape(-1)
func.func @reshapes(%a: tensor<?x6xi16>) -> (tensor<?xi16>, tensor<?x2x3xi16>, tensor<?xi16>) {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?x6xi16>
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<?x6xi16> into tensor<?xi16>
  %split = tensor.expand_shape %a [[0], [1, 2]] output_shape [%n, 2, 3]
      : tensor<?x6xi16> into tensor<?x2x3xi16>
  %odd = tensor.extract_slice %a[0, 1] [%n, 2] [1, 2] : tensor<?x6xi16> to tensor<?x2xi16>
  %joined = tensor.collapse_shape %odd [[0, 1]] : tensor<?x2xi16> into tensor<?xi16>
  return %flat, %split, %joined : tensor<?xi16>, tensor<?x2x3xi16>, tensor<?xi16>
}

// ANSWER: (a[:, :3] * 2).reshape(3, 4), a[:, 1:].reshape(3, 4)
func.func @reshape_by_tensor(%a: tensor<4x4xf32>) -> (tensor<3x4xf32>, tensor<3x4xf32>) {
  %shape = arith.constant dense<[3, 4]> : tensor<2xi64>
  %left = tensor.extract_slice %a[0, 0] [4, 3] [1, 1] : tensor<4x4xf32> to tensor<4x3xf32>
  %right = tensor.extract_slice %a[0, 1] [4, 3] [1, 1] : tensor<4x4xf32> to tensor<4x3xf32>
  %twice = arith.addf %left, %left : tensor<4x3xf32>
  %r = tensor.reshape %twice(%shape) : (tensor<4x3xf32>, tensor<2xi64>) -> tensor<3x4xf32>
  %s = tensor.reshape %right(%shape) : (tensor<4x3xf32>, tensor<2xi64>) -> tensor<3x4xf32>
  return %r, %s : tensor<3x4xf32>, tensor<3x4xf32>
}

// ANSWER: np.concatenate([a, b, a], 1)
func.func @concat(%a: tensor<2x?xf32>, %b: tensor<2x3xf32>) -> tensor<2x?xf32> {
  %r = tensor.concat dim(1) %a, %b, %a
      : (tensor<2x?xf32>, tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}

// ANSWER: np.array([a[0], b, a[2]]), np.array([b, a[0]]), a
func.func @elements(%a: tensor<3xi32>, %b: i32) -> (tensor<3xi32>, tensor<2xi32>, tensor<3xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = tensor.insert %b into %a[%c1] : tensor<3xi32>
  %first = tensor.extract %r[%c0] : tensor<3xi32>
  %pair = tensor.from_elements %b, %first : tensor<2xi32>
  return %r, %pair, %a : tensor<3xi32>, tensor<2xi32>, tensor<3xi32>
}

// ANSWER: np.add.outer(a, np.arange(3)), np.full(len(a), b)
func.func @generate(%a: tensor<?xi64>, %b: f32) -> (tensor<?x3xi64>, tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?xi64>
  %r = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    %base = tensor.extract %a[%i] : tensor<?xi64>
    %step = arith.index_cast %j : index to i64
    %sum = arith.addi %base, %step : i64
    tensor.yield %sum : i64
  } : tensor<?x3xi64>
  %same = tensor.splat %b[%n] : tensor<?xf32>
  return %r, %same : tensor<?x3xi64>, tensor<?xf32>
}

// ANSWER: np.pad(a, [(1, 2), (0, 3)], constant_values=b)
func.func @pad(%a: tensor<?x2xf32>, %b: f32) -> tensor<?x5xf32> {
  %r = tensor.pad %a low[1, 0] high[2, 3] {
  ^bb0(%i: index, %j: index):
    tensor.yield %b : f32
  } : tensor<?x2xf32> to tensor<?x5xf32>
  return %r : tensor<?x5xf32>
}

// ANSWER: np.concatenate([[0, 1], a, [len(a) + 2]])
func.func @pad_with_position(%a: tensor<?xindex>) -> tensor<?xindex> {
  %r = tensor.pad %a low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  return %r : tensor<?xindex>
}

// ANSWER: np.stack([a[0], a[1], a[0]]), np.stack([a[2], a[1], a[2]])
func.func @slices(%a: tensor<3x?xi8>) -> (tensor<3x?xi8>, tensor<3x?xi8>) {
  %c1 = arith.constant 1 : index
  %n = tensor.dim %a, %c1 : tensor<3x?xi8>
  %top = tensor.extract_slice %a[0, 0] [1, %n] [1, 1] : tensor<3x?xi8> to tensor<?xi8>
  %bottom = tensor.extract_slice %a[2, 0] [1, %n] [1, 1] : tensor<3x?xi8> to tensor<?xi8>
  %r = tensor.insert_slice %top into %a[2, 0] [1, %n] [1, 1] : tensor<?xi8> into tensor<3x?xi8>
  %s = tensor.insert_slice %bottom into %a[0, 0] [1, %n] [1, 1] : tensor<?xi8> into tensor<3x?xi8>
  return %r, %s : tensor<3x?xi8>, tensor<3x?xi8>
}

// The two slices overlap, so that a copy in place would read what it has written.
// ANSWER: np.concatenate([2 * a[:1], 2 * a[:-1]])
func.func @shift(%a: tensor<40xf32>) -> tensor<40xf32> {
  %twice = arith.addf %a, %a : tensor<40xf32>
  %head = tensor.extract_slice %twice[0] [39] [1] : tensor<40xf32> to tensor<39xf32>
  %r = tensor.insert_slice %head into %twice[1] [39] [1] : tensor<39xf32> into tensor<40xf32>
  return %r : tensor<40xf32>
}

// ANSWER: np.zeros((0, 3)), np.zeros(3), a[:0].reshape(0)
func.func @nothing(%a: tensor<0x3xf32>) -> (tensor<0x3xf32>, tensor<3xf32>, tensor<0xf32>) {
  %r = arith.mulf %a, %a : tensor<0x3xf32>
  %zeros = arith.constant dense<0.0> : tensor<3xf32>
  %sums = linalg.reduce { arith.addf } ins(%r : tensor<0x3xf32>) outs(%zeros : tensor<3xf32>)
                                       dimensions = [0]
  %flat = tensor.collapse_shape %r [[0, 1]] : tensor<0x3xf32> into tensor<0xf32>
  return %r, %sums, %flat : tensor<0x3xf32>, tensor<3xf32>, tensor<0xf32>
}

// ANSWER: np.where(c, a, b), np.where(d, a, b), a < b, a + [1, 2, 3]
func.func @whole_tensors(%a: tensor<3xf32>, %b: tensor<3xf32>, %c: tensor<3xi1>, %d: i1)
    -> (tensor<3xf32>, tensor<3xf32>, tensor<3xi1>, tensor<3xf32>) {
  %each = arith.select %c, %a, %b : tensor<3xi1>, tensor<3xf32>
  %all = arith.select %d, %a, %b : tensor<3xf32>
  %less = arith.cmpf olt, %a, %b : tensor<3xf32>
  %steps = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %sum = arith.addf %a, %steps : tensor<3xf32>
  return %each, %all, %less, %sum : tensor<3xf32>, tensor<3xf32>, tensor<3xi1>, tensor<3xf32>
}

// ANSWER: a * a
func.func @rank_zero(%a: tensor<f64>) -> tensor<f64> {
  %one = tensor.expand_shape %a [] output_shape [1, 1] : tensor<f64> into tensor<1x1xf64>
  %square = arith.mulf %one, %one : tensor<1x1xf64>
  %r = tensor.collapse_shape %square [] : tensor<1x1xf64> into tensor<f64>
  return %r : tensor<f64>
}
