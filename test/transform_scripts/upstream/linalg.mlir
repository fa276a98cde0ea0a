// Programs that upstream's patterns, passes and bufferization of linalg get wrong, and their relatives.
// RUN: %python -m support.answers %s

#each = affine_map<(i) -> (i)>
#both = affine_map<(i, k) -> (i, k)>
#row = affine_map<(i, k) -> (i)>
#diagonal = affine_map<(i) -> (i, i)>
#even = affine_map<(i) -> (i * 2)>

// erase_unnecessary_inputs reads the running value for an input that is also the init.
// ANSWER: b + (a - b[:, None]).sum(1)
func.func @input_is_init(%a: tensor<3x4xi32>, %b: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [#both, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<3x4xi32>, tensor<3xi32>) outs(%b : tensor<3xi32>) {
  ^bb0(%x: i32, %first: i32, %sum: i32):
    %d = arith.subi %x, %first : i32
    %next = arith.addi %sum, %d : i32
    linalg.yield %next : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// It must also keep an unused result whose running value the other result reads.
// ANSWER: b + (a.cumsum(1) - a + c[:, None]).sum(1)
func.func @unused_result_is_read(%a: tensor<3x4xi32>, %b: tensor<3xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  %r:2 = linalg.generic {indexing_maps = [#both, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x4xi32>) outs(%b, %c : tensor<3xi32>, tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32, %prefix: i32):
    %p = arith.addi %total, %prefix : i32
    %q = arith.addi %prefix, %x : i32
    linalg.yield %p, %q : i32, i32
  } -> (tensor<3xi32>, tensor<3xi32>)
  return %r#0 : tensor<3xi32>
}

// EraseIdentityLinalgOp takes equal maps for permutations, and so a copy of a diagonal for one of all.
// ANSWER: np.where(np.eye(3), a, b)
func.func @copy_diagonal(%a: tensor<3x3xi32>, %b: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %r = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]}
      ins(%a : tensor<3x3xi32>) outs(%b : tensor<3x3xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<3x3xi32>
  return %r : tensor<3x3xi32>
}

// EraseIdentityLinalgOp must not erase an op on one memref that yields something else than its input.
// ANSWER: a * 0 + b
func.func @overwrite_own_input(%a: memref<4xi32>, %b: i32) {
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
      ins(%a : memref<4xi32>) outs(%a : memref<4xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %b : i32
  }
  return
}

// Bufferization must not take an init that is not read for one that is overwritten, if nothing is reduced.
// ANSWER: a[:, -1] if a.size else b
// SIZES: 0 1 5
func.func @last_of_none(%a: tensor<3x?xi32>, %b: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [#both, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x?xi32>) outs(%b : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// Likewise where only every other element is written.
// ANSWER: [a[0], b[1], a[1], b[3], a[2]]
func.func @write_every_other(%a: tensor<3xi32>, %b: tensor<5xi32>) -> tensor<5xi32> {
  %r = linalg.generic {indexing_maps = [#each, #even], iterator_types = ["parallel"]}
      ins(%a : tensor<3xi32>) outs(%b : tensor<5xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// Bufferization must not work in place where the body extracts from the init.
// ANSWER: a[::-1] * 2 + a * 2
func.func @body_reads_init(%a: tensor<5xi32>) -> tensor<5xi32> {
  %last = arith.constant 4 : index
  %t = arith.addi %a, %a : tensor<5xi32>
  %r = linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%t : tensor<5xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %j = arith.subi %last, %i : index
    %x = tensor.extract %t[%j] : tensor<5xi32>
    %y = arith.addi %x, %old : i32
    linalg.yield %y : i32
  } -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// Nor where the input is another window on the init.
// ANSWER: (a[:-1] + a[1:]) * 2
func.func @input_overlaps_init(%a: tensor<6xi32>) -> tensor<5xi32> {
  %t = arith.addi %a, %a : tensor<6xi32>
  %front = tensor.extract_slice %t[0] [5] [1] : tensor<6xi32> to tensor<5xi32>
  %back = tensor.extract_slice %t[1] [5] [1] : tensor<6xi32> to tensor<5xi32>
  %r = linalg.add ins(%front, %back : tensor<5xi32>, tensor<5xi32>) outs(%back : tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// FoldFillWithCopy forgets that a copy converts.
// GIVEN: a = -3
// ANSWER: [253] * 4
func.func @converting_copy_of_fill(%a: i8) -> tensor<4xi32> {
  %bytes = tensor.empty() : tensor<4xi8>
  %full = linalg.fill ins(%a : i8) outs(%bytes : tensor<4xi8>) -> tensor<4xi8>
  %words = tensor.empty() : tensor<4xi32>
  %r = linalg.copy {cast = #linalg.type_fn<cast_unsigned>}
      ins(%full : tensor<4xi8>) outs(%words : tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// PackOp::canonicalize must not cancel an unpack whose dropped tail the pack fills anew.
// GIVEN: b = 50
// ANSWER: np.r_[a.ravel()[:5], b].reshape(2, 3)
func.func @pack_of_unpack(%a: tensor<2x3xi32>, %b: i32) -> tensor<2x3xi32> {
  %flat = tensor.empty() : tensor<5xi32>
  %t = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [3] into %flat : tensor<2x3xi32> -> tensor<5xi32>
  %tiles = tensor.empty() : tensor<2x3xi32>
  %r = linalg.pack %t padding_value(%b : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
      : tensor<5xi32> -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// The folder of pack spreads a splat over the padding, unless the padding value is a constant.
// GIVEN: a = 50
// ANSWER: [[7, 7, 7], [7, 7, a]]
func.func @pack_of_splat(%a: i32) -> tensor<2x3xi32> {
  %sevens = arith.constant dense<7> : tensor<5xi32>
  %tiles = tensor.empty() : tensor<2x3xi32>
  %r = linalg.pack %sevens padding_value(%a : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
      : tensor<5xi32> -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// SwapTransposeWithBroadcast and FoldBroadcasts must renumber the axes.
// ANSWER: np.broadcast_to(a[None, :, None, :], (2, 2, 2, 2)).transpose(3, 0, 1, 2)
func.func @transpose_of_broadcasts(%a: tensor<2x2xi32>) -> tensor<2x2x2x2xi32> {
  %three = tensor.empty() : tensor<2x2x2xi32>
  %four = tensor.empty() : tensor<2x2x2x2xi32>
  %p = linalg.broadcast ins(%a : tensor<2x2xi32>) outs(%three : tensor<2x2x2xi32>) dimensions = [1]
  %q = linalg.broadcast ins(%p : tensor<2x2x2xi32>) outs(%four : tensor<2x2x2x2xi32>) dimensions = [0]
  %r = linalg.transpose ins(%q : tensor<2x2x2x2xi32>) outs(%four : tensor<2x2x2x2xi32>) permutation = [3, 0, 1, 2]
  return %r : tensor<2x2x2x2xi32>
}

// The decomposition of softmax must start its maximum below every number.
// GIVEN: a = np.full((2, 4), np.finfo(np.float32).min); a[0, :2] = -np.inf
// ANSWER: [[0, 0, 0.5, 0.5], [0.25] * 4]
func.func @softmax_of_least(%a: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<2x4xf32>
  %r = linalg.softmax dimension(1) ins(%a : tensor<2x4xf32>) outs(%empty : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// convert-elementwise-to-linalg must broadcast a scalar condition.
// GIVEN: c = 1
// ANSWER: a
func.func @select_by_scalar(%a: tensor<?xi32>, %b: tensor<?xi32>, %c: i1) -> tensor<?xi32> {
  %r = arith.select %c, %a, %b : tensor<?xi32>
  return %r : tensor<?xi32>
}
