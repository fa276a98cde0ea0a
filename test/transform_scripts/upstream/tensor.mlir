// Programs that upstream's folders, patterns and bufferization of tensor get wrong, and their relatives.
// RUN: %python -m support.answers %s

// InsertSliceOpConstantArgumentFolder drops the first axis of size one, not the one that the op drops.
// GIVEN: t = a.copy(); t[1, :b.size, 2] = b[0]
// ANSWER: t
// SIZES: 1 3
func.func @insert_drops_last_axis(%a: tensor<2x3x4xi32>, %b: tensor<1x?xi32>) -> tensor<2x3x4xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = tensor.dim %b, %c1 : tensor<1x?xi32>
  %r = tensor.insert_slice %b into %a[%c1, 0, %c2] [1, %n, 1] [1, 1, 1] : tensor<1x?xi32> into tensor<2x3x4xi32>
  return %r : tensor<2x3x4xi32>
}

// The constant-argument folder of extract_slice does so too.
// ANSWER: a[1:, :, 2]
func.func @extract_drops_last_axis(%a: tensor<2x3x4xi32>) -> tensor<1x3xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.extract_slice %a[%c1, 0, %c2] [1, 3, 1] [1, 1, 1] : tensor<2x3x4xi32> to tensor<1x3xi32>
  return %r : tensor<1x3xi32>
}

// Bufferization must not copy a slice over itself in the wrong direction.
// ANSWER: np.r_[a[0, :1], a[0, :-1]] * 2, np.c_[a[:, :1], a[:, :-1]] * 2
func.func @shift_within_tensor(%a: tensor<3x9xi32>) -> (tensor<9xi32>, tensor<3x9xi32>) {
  %t = arith.addi %a, %a : tensor<3x9xi32>
  %front = tensor.extract_slice %t[0, 0] [3, 8] [1, 1] : tensor<3x9xi32> to tensor<3x8xi32>
  %s = tensor.insert_slice %front into %t[0, 1] [3, 8] [1, 1] : tensor<3x8xi32> into tensor<3x9xi32>
  %r = tensor.extract_slice %s[0, 0] [1, 9] [1, 1] : tensor<3x9xi32> to tensor<9xi32>
  return %r, %s : tensor<9xi32>, tensor<3x9xi32>
}

// The folders and patterns that cancel reshapes must not take two dynamic shapes for the same.
// GIVEN: a = np.arange(12).reshape(2, 6)
// ANSWER: a.reshape(6, 2)
// SIZES: 1
func.func @reshape_swaps_sizes(%a: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = tensor.dim %a, %c0 : tensor<?x?xi32>
  %n = tensor.dim %a, %c1 : tensor<?x?xi32>
  %shape = tensor.from_elements %n, %m : tensor<2xindex>
  %r = tensor.reshape %a(%shape) : (tensor<?x?xi32>, tensor<2xindex>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// ComposeExpandOfCollapseOp must not match dynamic sizes by their place alone.
// GIVEN: a, b, c = np.arange(24).reshape(2, 6, 2), 3, 4
// ANSWER: a.reshape(3, 4, 2, 1)[1, 1, 1, 0]
// SIZES: 1
func.func @expand_of_collapse(%a: tensor<?x?x2xi32>, %b: index, %c: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %flat = tensor.collapse_shape %a [[0, 1], [2]] : tensor<?x?x2xi32> into tensor<?x2xi32>
  %t = tensor.expand_shape %flat [[0, 1], [2, 3]] output_shape [%b, %c, 2, 1]
      : tensor<?x2xi32> into tensor<?x?x2x1xi32>
  %r = tensor.extract %t[%c1, %c1, %c1, %c0] : tensor<?x?x2x1xi32>
  return %r : i32
}

// expand-strided-metadata expects one dynamic size in each group of an expansion.
// GIVEN: a, b, c = np.arange(12), 3, 4
// ANSWER: a[4 + 1]
// SIZES: 1
func.func @expand_to_two_dynamic_sizes(%a: tensor<?xi32>, %b: index, %c: index) -> i32 {
  %c1 = arith.constant 1 : index
  %t = tensor.expand_shape %a [[0, 1]] output_shape [%b, %c] : tensor<?xi32> into tensor<?x?xi32>
  %r = tensor.extract %t[%c1, %c1] : tensor<?x?xi32>
  return %r : i32
}

// Bufferization must not collapse a slice in place whose dynamic inner size may be one.
// GIVEN: b = 1
// ANSWER: a[:, 0]
func.func @collapse_of_narrow_slice(%a: tensor<3x4xi32>, %b: index) -> tensor<?xi32> {
  %t = tensor.extract_slice %a[0, 0] [3, %b] [1, 1] : tensor<3x4xi32> to tensor<3x?xi32>
  %r = tensor.collapse_shape %t [[0, 1]] : tensor<3x?xi32> into tensor<?xi32>
  return %r : tensor<?xi32>
}

// FoldConsecutiveConstantPadding must keep two values apart, and a value that depends on the position.
// GIVEN: b, c = 20, 30
// ANSWER: np.r_[c, b, a, b, c, c], np.r_[0, 0, a, 4, 5, 6]
func.func @pad_twice(%a: tensor<3xindex>, %b: index, %c: index) -> (tensor<8xindex>, tensor<8xindex>) {
  %p = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %b : index
  } : tensor<3xindex> to tensor<5xindex>
  %r = tensor.pad %p low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %c : index
  } : tensor<5xindex> to tensor<8xindex>
  %q = tensor.pad %a low[1] high[3] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<3xindex> to tensor<7xindex>
  %s = tensor.pad %q low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<7xindex> to tensor<8xindex>
  return %r, %s : tensor<8xindex>, tensor<8xindex>
}

// FoldInsertPadIntoFill must see that the padding covers an earlier insertion.
// GIVEN: c = 50
// ANSWER: np.r_[c, a[0], c, c, b, c, c]
func.func @padding_covers_insertion(%a: tensor<2xi32>, %b: tensor<2xi32>, %c: i32) -> tensor<8xi32> {
  %empty = tensor.empty() : tensor<8xi32>
  %full = linalg.fill ins(%c : i32) outs(%empty : tensor<8xi32>) -> tensor<8xi32>
  %t = tensor.insert_slice %a into %full[1] [2] [1] : tensor<2xi32> into tensor<8xi32>
  %padded = tensor.pad %b low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %c : i32
  } : tensor<2xi32> to tensor<4xi32>
  %r = tensor.insert_slice %padded into %t[2] [4] [1] : tensor<4xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

// FoldInsertPadIntoFill forgets that a stride scales the padding.
// GIVEN: b = 50
// ANSWER: [b, b, a[0], b, a[1], b]
func.func @padding_with_stride(%a: tensor<2xi32>, %b: i32) -> tensor<6xi32> {
  %empty = tensor.empty() : tensor<6xi32>
  %full = linalg.fill ins(%b : i32) outs(%empty : tensor<6xi32>) -> tensor<6xi32>
  %padded = tensor.pad %a low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %b : i32
  } : tensor<2xi32> to tensor<3xi32>
  %r = tensor.insert_slice %padded into %full[0] [3] [2] : tensor<3xi32> into tensor<6xi32>
  return %r : tensor<6xi32>
}

// ExtractFromTensorGenerate moves a load of the body past a store.
// GIVEN: b = 50
// ANSWER: a[1], [a[0], b, a[2]]
func.func @generate_reads_memory(%a: memref<3xi32>, %b: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %a[%i] : memref<3xi32>
    tensor.yield %x : i32
  } : tensor<3xi32>
  memref.store %b, %a[%c1] : memref<3xi32>
  %r = tensor.extract %t[%c1] : tensor<3xi32>
  return %r : i32
}

// ExtractElementFromIndexCast and BitcastOfBitcast must keep what each cast does.
// GIVEN: a = a * 100
// ANSWER: a.astype(np.int8)[1], b
func.func @casts_of_tensors(%a: tensor<3xindex>, %b: tensor<3xf32>) -> (i8, tensor<3xf32>) {
  %c1 = arith.constant 1 : index
  %bytes = arith.index_cast %a : tensor<3xindex> to tensor<3xi8>
  %r = tensor.extract %bytes[%c1] : tensor<3xi8>
  %bits = arith.bitcast %b : tensor<3xf32> to tensor<3xi32>
  %s = arith.bitcast %bits : tensor<3xi32> to tensor<3xf32>
  return %r, %s : i8, tensor<3xf32>
}

// FoldTensorCastConsumerOp and FoldEmptyTensorWithCastOp must not trust a cast that never runs.
// GIVEN: b = 50
// ANSWER: a * 0 + b, 0
func.func @cast_in_untaken_branch(%a: tensor<?xi32>, %b: i32) -> (tensor<?xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %n = tensor.dim %a, %c0 : tensor<?xi32>
  %empty = tensor.empty(%n) : tensor<?xi32>
  %r = linalg.fill ins(%b : i32) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
  %pair = arith.cmpi eq, %n, %c2 : index
  %s = scf.if %pair -> i32 {
    %t = tensor.cast %r : tensor<?xi32> to tensor<2xi32>
    %x = tensor.extract %t[%c0] : tensor<2xi32>
    scf.yield %x : i32
  } else {
    scf.yield %zero : i32
  }
  return %r, %s : tensor<?xi32>, i32
}

// Bufferization makes a subview whose dropped axis is lost, if two sizes are one and have strides.
// GIVEN: t = a.copy(); t[0, :, 1] = b[0]
// ANSWER: t
func.func @strided_unit_axes(%a: tensor<2x3x4xi32>, %b: tensor<1x3xi32>) -> tensor<2x3x4xi32> {
  %r = tensor.insert_slice %b into %a[0, 0, 1] [1, 3, 1] [2, 1, 2] : tensor<1x3xi32> into tensor<2x3x4xi32>
  return %r : tensor<2x3x4xi32>
}

// A slice of nothing is refused as out of bounds, once a constant size has moved into the type.
// GIVEN: b = 0
// ANSWER: a
// SIZES: 0
func.func @slice_of_nothing(%a: tensor<?x4xi32>, %b: index) -> tensor<?x4xi32> {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty(%c0) : tensor<?x4xi32>
  %t = linalg.add ins(%a, %a : tensor<?x4xi32>, tensor<?x4xi32>) outs(%empty : tensor<?x4xi32>) -> tensor<?x4xi32>
  %r = tensor.extract_slice %t[0, 0] [%b, 4] [3, 1] : tensor<?x4xi32> to tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}

// So is an empty slice at the end of a tensor.
// GIVEN: b = 0
// ANSWER: a[5:]
// SIZES: 5
func.func @slice_at_end(%a: tensor<?xi32>, %b: index) -> tensor<?xi32> {
  %c5 = arith.constant 5 : index
  %empty = tensor.empty(%c5) : tensor<?xi32>
  %t = linalg.add ins(%a, %a : tensor<?xi32>, tensor<?xi32>) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
  %r = tensor.extract_slice %t[5] [%b] [1] : tensor<?xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}

// FoldTensorCastConsumerOp never ends on a cast that changes nothing, unless the cast's folder removes it.
// ANSWER: 2 * a, 2 * a
func.func @cast_to_same_type(%a: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %t = arith.addi %a, %a : tensor<?xi32>
  %same = tensor.cast %t : tensor<?xi32> to tensor<?xi32>
  return %same, %t : tensor<?xi32>, tensor<?xi32>
}

// The size of a result must be traced through a collapse of several dynamic sizes.
// ANSWER: 2 * a.ravel()
func.func @collapse_two_dynamic_sizes(%a: tensor<2x?x?xi32>) -> tensor<?xi32> {
  %t = arith.addi %a, %a : tensor<2x?x?xi32>
  %r = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x?x?xi32> into tensor<?xi32>
  return %r : tensor<?xi32>
}

// A slice must keep its axis, though that axis's size is a constant one or its stride is dynamic.
// GIVEN: b = 2
// ANSWER: a[3, 2:3], a[1, 0:1], a[1:2, 2]
// SIZES: 5
func.func @slices_of_one_element(%a: tensor<4x?xi32>, %b: index) -> (tensor<?xi32>, tensor<1xi32>, tensor<1xi32>) {
  %c1 = arith.constant 1 : index
  %r = tensor.extract_slice %a[3, %b] [1, %c1] [1, 2] : tensor<4x?xi32> to tensor<?xi32>
  %s = tensor.extract_slice %a[1, 0] [1, 1] [3, %b] : tensor<4x?xi32> to tensor<1xi32>
  %t = tensor.extract_slice %a[1, %b] [1, 1] [%c1, 3] : tensor<4x?xi32> to tensor<1xi32>
  return %r, %s, %t : tensor<?xi32>, tensor<1xi32>, tensor<1xi32>
}
