// Programs that upstream's folders, patterns and lowerings of memref get wrong, and their relatives.
// RUN: %python -m support.answers %s

// The folder of dim and SubViewOpMemRefCastFolder pick the wrong dropped axis if strides are dynamic.
// GIVEN: a, b = np.arange(24).reshape(2, 3, 4), 3
// ANSWER: 3, a[1, 2, 2], a
// SIZES: 1
func.func @subview_drops_last_axis(%a: memref<?x?x?xi32>, %b: index) -> (index, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %any = memref.cast %a : memref<?x?x?xi32> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %view = memref.subview %any[1, 0, 2] [1, %b, 1] [1, 1, 1]
      : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
  %r = memref.dim %view, %c1 : memref<1x?xi32, strided<[?, ?], offset: ?>>
  %s = memref.load %view[%c0, %c2] : memref<1x?xi32, strided<[?, ?], offset: ?>>
  return %r, %s : index, i32
}

// The folder of subview(subview) must keep an offset or a stride that leaves the type as it is.
// GIVEN: b, c, d = 1, 6, 2
// ANSWER: a[1 + 1 + 2], a
func.func @subview_of_same_type(%a: memref<8xi32>, %b: index, %c: index, %d: index) -> i32 {
  %c1 = arith.constant 1 : index
  %outer = memref.subview %a[%b] [%c] [%b] : memref<8xi32> to memref<?xi32, strided<[?], offset: ?>>
  %inner = memref.subview %outer[%b] [%d] [%d]
      : memref<?xi32, strided<[?], offset: ?>> to memref<?xi32, strided<[?], offset: ?>>
  %r = memref.load %inner[%c1] : memref<?xi32, strided<[?], offset: ?>>
  return %r : i32
}

// ReinterpretCastOpExtractStridedMetadataFolder must keep a cast that only swaps the strides.
// ANSWER: a[1, 0], a
// SIZES: 5
func.func @reinterpret_swaps_strides(%a: memref<?x?xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %a
      : memref<?x?xi32> -> memref<i32>, index, index, index, index, index
  %view = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1],
      strides: [%strides#1, %strides#0] : memref<i32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %r = memref.load %view[%c0, %c1] : memref<?x?xi32, strided<[?, ?], offset: ?>>
  return %r : i32
}

// The folder of view must keep a shift, and that of transpose a permutation that keeps the shape.
// ANSWER: a[3], b[1, 0], a, b
func.func @views_of_same_shape(%a: memref<8xi8>, %b: memref<2x2xi32>) -> (i8, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %any = memref.cast %a : memref<8xi8> to memref<?xi8>
  %view = memref.view %any[%c2][%c4] : memref<?xi8> to memref<?xi8>
  %r = memref.load %view[%c1] : memref<?xi8>
  %turned = memref.transpose %b (i, j) -> (j, i) : memref<2x2xi32> to memref<2x2xi32, strided<[1, 2]>>
  %s = memref.load %turned[%c0, %c1] : memref<2x2xi32, strided<[1, 2]>>
  return %r, %s : i8, i32
}

// CSE must not merge loads across a store through an alias, inside a region.
// GIVEN: b, c = 50, 1
// ANSWER: a[2], b, [a[0], a[1], b, a[3]]
func.func @load_across_store(%a: memref<4xi32>, %b: i32, %c: i1) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %tail = memref.subview %a[2] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 2>>
  %r = memref.load %a[%c2] : memref<4xi32>
  scf.if %c {
    memref.store %b, %tail[%c0] : memref<2xi32, strided<[1], offset: 2>>
  }
  %s = memref.load %a[%c2] : memref<4xi32>
  return %r, %s : i32, i32
}

// Deallocation must free once, and last, a buffer that a select or a loop may pass on.
// GIVEN: b, c = 3, 1
// ANSWER: a * 8 + a * 2
func.func @buffer_passed_on(%a: tensor<?xi32>, %b: index, %c: i1) -> tensor<?xi32> {
  %c1 = arith.constant 1 : index
  %twice = arith.addi %a, %a : tensor<?xi32>
  %p:2 = scf.while (%i = %c1, %x = %twice) : (index, tensor<?xi32>) -> (index, tensor<?xi32>) {
    %more = arith.cmpi slt, %i, %b : index
    scf.condition(%more) %i, %x : index, tensor<?xi32>
  } do {
  ^bb0(%i: index, %x: tensor<?xi32>):
    %y = arith.addi %x, %x : tensor<?xi32>
    %z = arith.select %c, %y, %twice : tensor<?xi32>
    %j = arith.addi %i, %c1 : index
    scf.yield %j, %z : index, tensor<?xi32>
  }
  %r = arith.addi %p#1, %twice : tensor<?xi32>
  return %r : tensor<?xi32>
}

// SubViewOp::getDroppedDims compares strides without the subview's own, finds no axis, and faults.
// ANSWER: a[0, 2, 1], a
func.func @subview_strides_unit_axes(%a: memref<2x3x4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %view = memref.subview %a[0, 0, 1] [1, 3, 1] [2, 1, 2]
      : memref<2x3x4xi32> to memref<1x3xi32, strided<[24, 4], offset: 1>>
  %r = memref.load %view[%c0, %c2] : memref<1x3xi32, strided<[24, 4], offset: 1>>
  return %r : i32
}

// buffer-deallocation-simplification folds a cast and its inverse, and then asks its stale analysis.
// GIVEN: b = True
// ANSWER: 2 * np.pad(a, ((0, 0), (1, 2)))
// SIZES: 3
func.func @casts_cancel_beside_owner(%a: tensor<?x4xi32>, %b: i1) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %padded = tensor.pad %a low[0, 1] high[%c0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<?x4xi32> to tensor<?x7xi32>
  %any = tensor.cast %padded : tensor<?x7xi32> to tensor<?x?xi32>
  %r = scf.if %b -> tensor<?x?xi32> {
    %twice = arith.addi %any, %any : tensor<?x?xi32>
    scf.yield %twice : tensor<?x?xi32>
  } else {
    scf.yield %any : tensor<?x?xi32>
  }
  return %r : tensor<?x?xi32>
}
