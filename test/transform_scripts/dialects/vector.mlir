// Every op of the vector dialect on fixed sizes runs, through both pipelines.
// RUN: %python -m support.answers %s

#matmul = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
#batch = [affine_map<(b, m, k) -> (k, b, m)>, affine_map<(b, m, k) -> (b, k)>, affine_map<(b, m, k) -> (m, b)>]
#dot = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>]

// ANSWER: a @ b + c, np.maximum((a[:, :, None] * b).max(1), c), a[:, :2] @ b[:2] + c
func.func @contract(%a: vector<2x3xf32>, %b: vector<3x4xf32>, %c: vector<2x4xf32>)
    -> (vector<2x4xf32>, vector<2x4xf32>, vector<2x4xf32>) {
  %r = vector.contract {indexing_maps = #matmul, iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %c : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
  %s = vector.contract {indexing_maps = #matmul, iterator_types = ["parallel", "parallel", "reduction"],
                        kind = #vector.kind<maximumf>}
      %a, %b, %c : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
  %mask = vector.constant_mask [2, 4, 2] : vector<2x4x3xi1>
  %t = vector.mask %mask {
    vector.contract {indexing_maps = #matmul, iterator_types = ["parallel", "parallel", "reduction"]}
        %a, %b, %c : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
  } : vector<2x4x3xi1> -> vector<2x4xf32>
  return %r, %s, %t : vector<2x4xf32>, vector<2x4xf32>, vector<2x4xf32>
}

// ANSWER: np.einsum("kbm,bk->mb", a, b) + c, (b * b).sum() + d, max((b * b).max(), d)
func.func @contract_any(%a: vector<4x2x3xi32>, %b: vector<2x4xi32>, %c: vector<3x2xi32>, %d: i32)
    -> (vector<3x2xi32>, i32, i32) {
  %r = vector.contract {indexing_maps = #batch, iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %c : vector<4x2x3xi32>, vector<2x4xi32> into vector<3x2xi32>
  %s = vector.contract {indexing_maps = #dot, iterator_types = ["reduction", "reduction"]}
      %b, %b, %d : vector<2x4xi32>, vector<2x4xi32> into i32
  %t = vector.contract {indexing_maps = #dot, iterator_types = ["reduction", "reduction"],
                        kind = #vector.kind<maxsi>}
      %b, %b, %d : vector<2x4xi32>, vector<2x4xi32> into i32
  return %r, %s, %t : vector<3x2xi32>, i32, i32
}

// ANSWER: np.outer(a, b) + c, b * d
func.func @outer(%a: vector<2xf32>, %b: vector<3xf32>, %c: vector<2x3xf32>, %d: f32)
    -> (vector<2x3xf32>, vector<3xf32>) {
  %r = vector.outerproduct %a, %b, %c : vector<2xf32>, vector<3xf32>
  %s = vector.outerproduct %b, %d : vector<3xf32>, f32
  return %r, %s : vector<2x3xf32>, vector<3xf32>
}

// ANSWER: a.sum((0, 2)) + b, min(a.min(), c), b.prod(), a[:, :, :3].sum((0, 2)) + b, b[:2].sum()
func.func @reductions(%a: vector<2x3x4xf32>, %b: vector<3xf32>, %c: f32)
    -> (vector<3xf32>, f32, f32, vector<3xf32>, f32) {
  %r = vector.multi_reduction <add>, %a, %b [0, 2] : vector<2x3x4xf32> to vector<3xf32>
  %s = vector.multi_reduction <minimumf>, %a, %c [0, 1, 2] : vector<2x3x4xf32> to f32
  %t = vector.reduction <mul>, %b : vector<3xf32> into f32
  %mask = vector.constant_mask [2, 3, 3] : vector<2x3x4xi1>
  %u = vector.mask %mask {
    vector.multi_reduction <add>, %a, %b [0, 2] : vector<2x3x4xf32> to vector<3xf32>
  } : vector<2x3x4xi1> -> vector<3xf32>
  %two = vector.constant_mask [2] : vector<3xi1>
  %v = vector.mask %two { vector.reduction <add>, %b : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return %r, %s, %t, %u, %v : vector<3xf32>, f32, f32, vector<3xf32>, f32
}

// GIVEN: a[1] = np.nan
// ANSWER: np.nan, np.nanmax(a), np.nan, np.nanmin(a)
func.func @reduce_nan(%a: vector<5xf32>) -> (f32, f32, f32, f32) {
  %r = vector.reduction <maximumf>, %a : vector<5xf32> into f32
  %s = vector.reduction <maxnumf>, %a : vector<5xf32> into f32
  %t = vector.reduction <minimumf>, %a : vector<5xf32> into f32
  %u = vector.reduction <minnumf>, %a : vector<5xf32> into f32
  return %r, %s, %t, %u : f32, f32, f32, f32
}

// ANSWER: a.cumsum(1), a.sum(1), a.cumsum(1) - a + b[:, None]
func.func @scan(%a: vector<2x4xi32>, %b: vector<2xi32>) -> (vector<2x4xi32>, vector<2xi32>, vector<2x4xi32>) {
  %r:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 1} : vector<2x4xi32>, vector<2xi32>
  %s:2 = vector.scan <add>, %a, %b {inclusive = false, reduction_dim = 1} : vector<2x4xi32>, vector<2xi32>
  return %r#0, %r#1, %s#0 : vector<2x4xi32>, vector<2xi32>, vector<2x4xi32>
}

// ANSWER: a.T, a.reshape(4, 2), a[[1, 0, 1]], a.repeat(2, 1), a[:, 1::2], a.view(np.int8),
// ANSWER: np.stack([a, a]), np.stack([a[0], np.concatenate([a[0, 2:], a[1, 2:]])])
func.func @shuffles(%a: vector<2x4xi16>)
    -> (vector<4x2xi16>, vector<4x2xi16>, vector<3x4xi16>, vector<2x8xi16>, vector<2x2xi16>,
        vector<2x8xi8>, vector<2x2x4xi16>, vector<2x4xi16>) {
  %r = vector.transpose %a, [1, 0] : vector<2x4xi16> to vector<4x2xi16>
  %s = vector.shape_cast %a : vector<2x4xi16> to vector<4x2xi16>
  %t = vector.shuffle %a, %a [1, 2, 3] : vector<2x4xi16>, vector<2x4xi16>
  %u = vector.interleave %a, %a : vector<2x4xi16> -> vector<2x8xi16>
  %even, %odd = vector.deinterleave %a : vector<2x4xi16> -> vector<2x2xi16>
  %v = vector.bitcast %a : vector<2x4xi16> to vector<2x8xi8>
  %w = vector.broadcast %a : vector<2x4xi16> to vector<2x2x4xi16>
  %corner = vector.extract_strided_slice %a {offsets = [0, 2], sizes = [1, 2], strides = [1, 1]}
      : vector<2x4xi16> to vector<1x2xi16>
  %x = vector.insert_strided_slice %corner, %a {offsets = [1, 0], strides = [1, 1]}
      : vector<1x2xi16> into vector<2x4xi16>
  return %r, %s, %t, %u, %odd, %v, %w, %x
      : vector<4x2xi16>, vector<4x2xi16>, vector<3x4xi16>, vector<2x8xi16>, vector<2x2xi16>,
        vector<2x8xi8>, vector<2x2x4xi16>, vector<2x4xi16>
}

// ANSWER: a[::-1, ::-1], a * a + a, np.arange(3)
func.func @elements(%a: vector<2x2xf32>) -> (vector<2x2xf32>, vector<2x2xf32>, vector<3xindex>) {
  %e:4 = vector.to_elements %a : vector<2x2xf32>
  %r = vector.from_elements %e#3, %e#2, %e#1, %e#0 : vector<2x2xf32>
  %s = vector.fma %a, %a, %a : vector<2x2xf32>
  %t = vector.step : vector<3xindex>
  return %r, %s, %t : vector<2x2xf32>, vector<2x2xf32>, vector<3xindex>
}

// GIVEN: b, c = 1, 2
// ANSWER: a[1, 2], a[1], np.where(np.arange(6).reshape(2, 3) == 5, d, a), np.outer([1, 0], [1, 1, 0])
func.func @dynamic_positions(%a: vector<2x3xf32>, %b: index, %c: index, %d: f32)
    -> (f32, vector<3xf32>, vector<2x3xf32>, vector<2x3xi1>) {
  %r = vector.extract %a[%b, %c] : f32 from vector<2x3xf32>
  %s = vector.extract %a[%b] : vector<3xf32> from vector<2x3xf32>
  %t = vector.insert %d, %a[%b, %c] : f32 into vector<2x3xf32>
  %mask = vector.create_mask %b, %c : vector<2x3xi1>
  return %r, %s, %t, %mask : f32, vector<3xf32>, vector<2x3xf32>, vector<2x3xi1>
}

// GIVEN: whole = np.pad(a, [(0, 8), (0, 8)], constant_values=b)
// ANSWER: whole[:4, :3], whole[:3, :4].T, whole[:4, 0], np.stack([whole[0, :3]] * 2)
// SIZES: 1 2 5
func.func @reads(%a: tensor<?x?xf32>, %b: f32) -> (vector<4x3xf32>, vector<4x3xf32>, vector<4xf32>, vector<2x3xf32>) {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_read %a[%c0, %c0], %b : tensor<?x?xf32>, vector<4x3xf32>
  %s = vector.transfer_read %a[%c0, %c0], %b {permutation_map = affine_map<(i, j) -> (j, i)>}
      : tensor<?x?xf32>, vector<4x3xf32>
  %t = vector.transfer_read %a[%c0, %c0], %b {permutation_map = affine_map<(i, j) -> (i)>}
      : tensor<?x?xf32>, vector<4xf32>
  %u = vector.transfer_read %a[%c0, %c0], %b
      {permutation_map = affine_map<(i, j) -> (0, j)>, in_bounds = [true, false]}
      : tensor<?x?xf32>, vector<2x3xf32>
  return %r, %s, %t, %u : vector<4x3xf32>, vector<4x3xf32>, vector<4xf32>, vector<2x3xf32>
}

// GIVEN: r, s = a.copy(), a.copy(); r[:3, :2] = b.T[:len(a), :len(a)]; s[:1, :2] = b[:1, :2][:len(a), :len(a)]
// ANSWER: r, s
func.func @writes(%a: tensor<?x?xf32>, %b: vector<2x3xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %b, %a[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<2x3xf32>, tensor<?x?xf32>
  %mask = vector.constant_mask [1, 2] : vector<2x3xi1>
  %s = vector.mask %mask {
    vector.transfer_write %b, %a[%c0, %c0] : vector<2x3xf32>, tensor<?x?xf32>
  } : vector<2x3xi1> -> tensor<?x?xf32>
  return %r, %s : tensor<?x?xf32>, tensor<?x?xf32>
}

// ANSWER: a * a
func.func @rank_zero(%a: memref<f32>) {
  %pad = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[], %pad : memref<f32>, vector<f32>
  %square = arith.mulf %x, %x : vector<f32>
  vector.transfer_write %square, %a[] : vector<f32>, memref<f32>
  return
}

// GIVEN: spread, packed = c.copy(), a.copy(); spread[b] = a[:b.sum()]; packed[:b.sum()] = c[b]
// ANSWER: np.where(b, a, c), spread, packed, np.where(b, c, d)
// SIZES: 1 2 3
func.func @masked(%a: memref<6xi32>, %b: vector<6xi1>, %c: vector<6xi32>, %d: memref<6xi32>)
    -> (vector<6xi32>, vector<6xi32>) {
  %c0 = arith.constant 0 : index
  %r = vector.maskedload %a[%c0], %b, %c : memref<6xi32>, vector<6xi1>, vector<6xi32> into vector<6xi32>
  %s = vector.expandload %a[%c0], %b, %c : memref<6xi32>, vector<6xi1>, vector<6xi32> into vector<6xi32>
  vector.compressstore %a[%c0], %b, %c : memref<6xi32>, vector<6xi1>, vector<6xi32>
  vector.maskedstore %d[%c0], %b, %c : memref<6xi32>, vector<6xi1>, vector<6xi32>
  return %r, %s : vector<6xi32>, vector<6xi32>
}

// ANSWER: np.where(b, a, c), np.where(b, c, a)
func.func @masked_rows(%a: memref<2x3xi32>, %b: vector<2x3xi1>, %c: vector<2x3xi32>) -> vector<2x3xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.maskedload %a[%c0, %c0], %b, %c
      : memref<2x3xi32>, vector<2x3xi1>, vector<2x3xi32> into vector<2x3xi32>
  vector.maskedstore %a[%c0, %c0], %b, %c : memref<2x3xi32>, vector<2x3xi1>, vector<2x3xi32>
  return %r : vector<2x3xi32>
}

// GIVEN: b = np.array([[5, 0], [2, 3]]); out = e.copy(); out[b[c]] = d[c]
// ANSWER: np.where(c, a[b], d), out
// SIZES: 1 2 3
func.func @indexed(%a: tensor<6xf32>, %b: vector<2x2xi32>, %c: vector<2x2xi1>, %d: vector<2x2xf32>,
                   %e: memref<6xf32>) -> vector<2x2xf32> {
  %c0 = arith.constant 0 : index
  %r = vector.gather %a[%c0] [%b], %c, %d
      : tensor<6xf32>, vector<2x2xi32>, vector<2x2xi1>, vector<2x2xf32> into vector<2x2xf32>
  vector.scatter %e[%c0] [%b], %c, %d : memref<6xf32>, vector<2x2xi32>, vector<2x2xi1>, vector<2x2xf32>
  return %r : vector<2x2xf32>
}

// ANSWER: a
func.func @buffer_of_vectors(%a: tensor<2x4xf32>) -> vector<2x4xf32> {
  %buffer = memref.alloca() {alignment = 64} : memref<2x4xf32>
  bufferization.materialize_in_destination %a in writable %buffer : (tensor<2x4xf32>, memref<2x4xf32>) -> ()
  %whole = vector.type_cast %buffer : memref<2x4xf32> to memref<vector<2x4xf32>>
  %r = memref.load %whole[] : memref<vector<2x4xf32>>
  return %r : vector<2x4xf32>
}

// LLVM would store all 32 bits of the one lane, for AVX-512.
// ANSWER: np.concatenate([a[:1], b[1:]])
func.func @one_narrowed_lane(%a: vector<8xi32>, %b: memref<8xi8>) {
  %c0 = arith.constant 0 : index
  %bytes = arith.trunci %a : vector<8xi32> to vector<8xi8>
  %first = vector.constant_mask [1] : vector<8xi1>
  vector.maskedstore %b[%c0], %first, %bytes : memref<8xi8>, vector<8xi1>, vector<8xi8>
  return
}
