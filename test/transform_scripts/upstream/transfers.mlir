// Programs with vector transfers, gathers and masks that upstream gets wrong, and their relatives.
// RUN: %python -m support.answers %s

#column = affine_map<(i, j) -> (i)>

// foldReadInitWrite takes a read of everything and its write for a copy, though either has a mask.
// GIVEN: c = np.array([1, 0, 0, 1])
// ANSWER: np.where(c, a, 99), np.where(c, a, b)
func.func @copy_under_mask(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: vector<4xi1>)
    -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 99 : i32
  %some = vector.transfer_read %a[%c0], %pad, %c {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %some, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  %all = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %s = vector.transfer_write %all, %b[%c0], %c {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r, %s : tensor<4xi32>, tensor<4xi32>
}

// Likewise where the mask is a vector.mask around the write.
// GIVEN: c = np.array([1, 0, 0, 1])
// ANSWER: np.where(c, a, b)
func.func @copy_in_mask_region(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 99 : i32
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.mask %c {
    vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  } : vector<4xi1> -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// foldRAW forwards a written vector to a read, though a vector.mask surrounds the read.
// GIVEN: c = np.array([1, 0, 0, 1])
// ANSWER: np.where(c, b, 99)
func.func @masked_read_after_write(%a: tensor<6xi32>, %b: vector<4xi32>, %c: vector<4xi1>) -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %pad = arith.constant 99 : i32
  %t = vector.transfer_write %b, %a[%c1] {in_bounds = [true]} : vector<4xi32>, tensor<6xi32>
  %r = vector.mask %c {
    vector.transfer_read %t[%c1], %pad {in_bounds = [true]} : tensor<6xi32>, vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// FoldWaw drops a write that a later one covers, though a vector.mask surrounds the later.
// GIVEN: d = np.array([1, 0, 0, 1])
// ANSWER: np.r_[a[0], np.where(d, c, b), a[5]]
func.func @masked_write_after_write(%a: tensor<6xi32>, %b: vector<4xi32>, %c: vector<4xi32>,
                                    %d: vector<4xi1>) -> tensor<6xi32> {
  %c1 = arith.constant 1 : index
  %t = vector.transfer_write %b, %a[%c1] {in_bounds = [true]} : vector<4xi32>, tensor<6xi32>
  %r = vector.mask %d {
    vector.transfer_write %c, %t[%c1] {in_bounds = [true]} : vector<4xi32>, tensor<6xi32>
  } : vector<4xi1> -> tensor<6xi32>
  return %r : tensor<6xi32>
}

// foldRAW and foldWAR must see that masked lanes are read as padding.
// GIVEN: c = np.array([1, 0, 0, 1])
// ANSWER: np.where(c, b, 99), np.r_[a[0], np.where(c, a[1:5], 99), a[5]]
func.func @same_mask_twice(%a: tensor<6xi32>, %b: vector<4xi32>, %c: vector<4xi1>)
    -> (vector<4xi32>, tensor<6xi32>) {
  %c1 = arith.constant 1 : index
  %pad = arith.constant 99 : i32
  %t = vector.transfer_write %b, %a[%c1], %c {in_bounds = [true]} : vector<4xi32>, tensor<6xi32>
  %r = vector.transfer_read %t[%c1], %pad, %c {in_bounds = [true]} : tensor<6xi32>, vector<4xi32>
  %v = vector.transfer_read %a[%c1], %pad, %c {in_bounds = [true]} : tensor<6xi32>, vector<4xi32>
  %s = vector.transfer_write %v, %a[%c1] {in_bounds = [true]} : vector<4xi32>, tensor<6xi32>
  return %r, %s : vector<4xi32>, tensor<6xi32>
}

// foldRAW skips a write of a column as disjoint: isDisjointTransferIndices ignores the permutation map.
// ANSWER: np.r_[b[1:], c[2]]
func.func @read_overlapping_column(%a: tensor<4x4xi32>, %b: vector<3xi32>, %c: vector<3xi32>) -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 99 : i32
  %t = vector.transfer_write %c, %a[%c1, %c0] {in_bounds = [true], permutation_map = #column}
      : vector<3xi32>, tensor<4x4xi32>
  %u = vector.transfer_write %b, %t[%c0, %c0] {in_bounds = [true], permutation_map = #column}
      : vector<3xi32>, tensor<4x4xi32>
  %r = vector.transfer_read %u[%c1, %c0], %pad {in_bounds = [true], permutation_map = #column}
      : tensor<4x4xi32>, vector<3xi32>
  return %r : vector<3xi32>
}

// TransferReadAfterWriteToBroadcast must see which axes the write covered.
// GIVEN: t = a.copy(); t[0, :3] = b
// ANSWER: t[:3, 0], np.stack([b, b]).T
func.func @read_across_write(%a: tensor<4x4xi32>, %b: vector<3xi32>) -> (vector<3xi32>, vector<3x2xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 99 : i32
  %t = vector.transfer_write %b, %a[%c0, %c0] {in_bounds = [true]} : vector<3xi32>, tensor<4x4xi32>
  %r = vector.transfer_read %t[%c0, %c0], %pad {in_bounds = [true], permutation_map = #column}
      : tensor<4x4xi32>, vector<3xi32>
  %s = vector.transfer_read %t[%c0, %c0], %pad
      {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, 0)>}
      : tensor<4x4xi32>, vector<3x2xi32>
  return %r, %s : vector<3xi32>, vector<3x2xi32>
}

// It must also see that lanes past the end are read as padding.
// ANSWER: np.r_[b[:2], 99, 99]
func.func @read_after_write_past_end(%a: tensor<3xi32>, %b: vector<4xi32>) -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %pad = arith.constant 99 : i32
  %t = vector.transfer_write %b, %a[%c1] : vector<4xi32>, tensor<3xi32>
  %r = vector.transfer_read %t[%c1], %pad : tensor<3xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

// Bufferization takes a write of the tensor's size for one of everything, though it has a mask.
// GIVEN: c = np.array([1, 0, 0, 1])
// ANSWER: np.where(c, b, a)
func.func @masked_write_keeps_rest(%a: tensor<4xi32>, %b: vector<4xi32>, %c: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %b, %a[%c0], %c {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// It does so too for a vector of lower rank, which is as long as the first axis.
// ANSWER: np.r_[[b], a[1:]]
func.func @row_write_keeps_rest(%a: tensor<3x4xi32>, %b: vector<4xi32>) -> tensor<3x4xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %b, %a[%c0, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<3x4xi32>
  return %r : tensor<3x4xi32>
}

// And for a vector that has the tensor's shape but is transposed.
// ANSWER: np.c_[b.T[:2], a[:, 2]]
func.func @transposed_write_keeps_rest(%a: tensor<2x3xi32>, %b: vector<2x3xi32>) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %b, %a[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<2x3xi32>, tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// lower-vector-mask replaces a transfer's own mask with that of the region.
// GIVEN: c, d = np.array([1, 1, 0, 0]), np.array([1, 0, 1, 0])
// ANSWER: np.where(c & d, b, a)
func.func @two_masks(%a: memref<4xi32>, %b: vector<4xi32>, %c: vector<4xi1>, %d: vector<4xi1>) {
  %c0 = arith.constant 0 : index
  vector.mask %d {
    vector.transfer_write %b, %a[%c0], %c {in_bounds = [true]} : vector<4xi32>, memref<4xi32>
  } : vector<4xi1>
  return
}

// It does so for a gather too.
// GIVEN: b, c, d, e = b % 6, np.array([1, 1, 0, 0]), np.ones(4, int), e + 50
// ANSWER: np.where(c & d, a[b], e)
func.func @gather_with_two_masks(%a: tensor<6xi32>, %b: vector<4xindex>, %c: vector<4xi1>,
                                 %d: vector<4xi1>, %e: vector<4xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.mask %d {
    vector.gather %a[%c0] [%b], %c, %e
        : tensor<6xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// TransferWriteNonPermutationLowering puts the mask's new axes last, wherever the skipped axes are.
// GIVEN: t = a.copy(); t[:, 1] = np.where(c, b, a[:, 1])
// ANSWER: t
func.func @masked_write_skips_axis(%a: memref<2x3x4xi32>, %b: vector<2x4xi32>, %c: vector<2x4xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  vector.transfer_write %b, %a[%c0, %c1, %c0], %c {permutation_map = affine_map<(i, j, k) -> (i, k)>}
      : vector<2x4xi32>, memref<2x3x4xi32>
  return
}

// convert-vector-to-scf unrolls a mask in the vector's order of axes, but it has the memref's.
// ANSWER: np.where(b, a[:, 1], 99).T, a
func.func @masked_transposed_read(%a: memref<3x2x3xi32>, %b: vector<3x3xi1>) -> vector<3x3xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 99 : i32
  %r = vector.transfer_read %a[%c0, %c1, %c0], %pad, %b {permutation_map = affine_map<(i, j, k) -> (k, i)>}
      : memref<3x2x3xi32>, vector<3x3xi32>
  return %r : vector<3x3xi32>
}

// The lowerings must not compare a position or a mask's length in 32 bits.
// GIVEN: b = 2**32 + 1
// ANSWER: [99] * 4, [1] * 4, a
func.func @far_past_end(%a: memref<6xi32>, %b: index) -> (vector<4xi32>, vector<4xi1>) {
  %pad = arith.constant 99 : i32
  %r = vector.transfer_read %a[%b], %pad : memref<6xi32>, vector<4xi32>
  %s = vector.create_mask %b : vector<4xi1>
  return %r, %s : vector<4xi32>, vector<4xi1>
}

// lower_gather has no pattern for a column of a memref.
// GIVEN: b = b % 4
// ANSWER: np.where(c, a[b, 1], d), a
func.func @gather_from_column(%a: memref<4x3xi32>, %b: vector<4xindex>, %c: vector<4xi1>, %d: vector<4xi32>)
    -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %column = memref.subview %a[0, 1] [4, 1] [1, 1] : memref<4x3xi32> to memref<4xi32, strided<[3], offset: 1>>
  %r = vector.gather %column[%c0] [%b], %c, %d
      : memref<4xi32, strided<[3], offset: 1>>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %r : vector<4xi32>
}

// FoldContiguousScatter and ScatterFolder must not take every scatter for one into a memref.
// ANSWER: np.r_[np.where(c, b, a[:4]), a[4:]], a
func.func @scatter_into_tensor(%a: tensor<6xi32>, %b: vector<4xi32>, %c: vector<4xi1>)
    -> (tensor<6xi32>, tensor<6xi32>) {
  %c0 = arith.constant 0 : index
  %steps = vector.step : vector<4xindex>
  %none = arith.constant dense<false> : vector<4xi1>
  %r = vector.scatter %a[%c0] [%steps], %c, %b
      : tensor<6xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> -> tensor<6xi32>
  %s = vector.scatter %a[%c0] [%steps], %none, %b
      : tensor<6xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> -> tensor<6xi32>
  return %r, %s : tensor<6xi32>, tensor<6xi32>
}

// SwapExtractSliceOfTransferWrite must keep a write that covers only part of its tensor.
// GIVEN: d = 3
// ANSWER: np.r_[c[:2], a[2], b[3:]]
func.func @slice_of_partial_write(%a: tensor<4xi32>, %b: tensor<6xi32>, %c: vector<2xi32>, %d: index)
    -> tensor<6xi32> {
  %c0 = arith.constant 0 : index
  %t = vector.transfer_write %c, %a[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<4xi32>
  %part = tensor.extract_slice %t[0] [%d] [1] : tensor<4xi32> to tensor<?xi32>
  %r = tensor.insert_slice %part into %b[0] [%d] [1] : tensor<?xi32> into tensor<6xi32>
  return %r : tensor<6xi32>
}

// UnrollTransferReadConversion takes an insert into the read for an insert of it, and faults.
// ANSWER: np.r_[[a], b[1:]].T
func.func @insert_into_read(%a: vector<2xi32>, %b: tensor<3x2xi32>) -> vector<2x3xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 99 : i32
  %rows = vector.transfer_read %b[%c0, %c0], %pad : tensor<3x2xi32>, vector<3x2xi32>
  %v = vector.insert %a, %rows[0] : vector<2xi32> into vector<3x2xi32>
  %r = vector.transpose %v, [1, 0] : vector<3x2xi32> to vector<2x3xi32>
  return %r : vector<2x3xi32>
}

// It also builds the result where the read is, before the vector that the read goes into exists.
// ANSWER: np.stack([b[0] * 2, a]).ravel()
func.func @insert_of_read(%a: tensor<2x2xi32>, %b: vector<2x2x2xi32>) -> vector<8xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 99 : i32
  %rows = vector.transfer_read %a[%c0, %c0], %pad : tensor<2x2xi32>, vector<2x2xi32>
  %twice = arith.addi %b, %b : vector<2x2x2xi32>
  %v = vector.insert %rows, %twice[1] : vector<2x2xi32> into vector<2x2x2xi32>
  %r = vector.shape_cast %v : vector<2x2x2xi32> to vector<8xi32>
  return %r : vector<8xi32>
}
