// Programs that upstream's folders, patterns and lowerings of vector get wrong, and their relatives.
// RUN: %python -m support.answers %s

#dot = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>]
#matvec = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>]

// ShapeCastBroadcastFolder broadcasts straight to the new shape, which repeats along another axis.
// ANSWER: np.stack([a[:, 0]] * 3)
func.func @reshape_of_broadcast(%a: vector<3x1xi32>) -> vector<3x3xi32> {
  %wide = vector.broadcast %a : vector<3x1xi32> to vector<3x3x1xi32>
  %r = vector.shape_cast %wide : vector<3x3x1xi32> to vector<3x3xi32>
  return %r : vector<3x3xi32>
}

// The folder of broadcast(shape_cast) and FoldTransposeBroadcast must not do so either.
// ANSWER: np.stack([a] * 3).T, np.stack([a] * 3).T
func.func @broadcast_of_column(%a: vector<3xi32>) -> (vector<3x3xi32>, vector<3x3xi32>) {
  %column = vector.shape_cast %a : vector<3xi32> to vector<3x1xi32>
  %r = vector.broadcast %column : vector<3x1xi32> to vector<3x3xi32>
  %rows = vector.broadcast %a : vector<3xi32> to vector<3x3xi32>
  %s = vector.transpose %rows, [1, 0] : vector<3x3xi32> to vector<3x3xi32>
  return %r, %s : vector<3x3xi32>, vector<3x3xi32>
}

// CanonicalizeContractAdd makes an addend the accumulator of a contraction that does not add.
// GIVEN: c = c + 20
// ANSWER: np.maximum((a * b).max(1), 0) + c
func.func @add_to_maximum(%a: vector<2x3xi32>, %b: vector<3xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %zero = arith.constant dense<0> : vector<2xi32>
  %p = vector.contract {indexing_maps = #matvec, iterator_types = ["parallel", "reduction"],
                        kind = #vector.kind<maxsi>}
      %a, %b, %zero : vector<2x3xi32>, vector<3xi32> into vector<2xi32>
  %r = arith.addi %p, %c : vector<2xi32>
  return %r : vector<2xi32>
}

// convert-vector-to-llvm fills the masked lanes of maximumf and minimumf with finite numbers.
// GIVEN: a, b, c = -abs(a) - 1, np.full(4, np.inf), np.array([1, 0, 1, 1])
// ANSWER: a[c == 1].max(), np.inf
func.func @masked_extremes(%a: vector<4xf32>, %b: vector<4xf64>, %c: vector<4xi1>) -> (f32, f64) {
  %r = vector.mask %c { vector.reduction <maximumf>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %s = vector.mask %c { vector.reduction <minimumf>, %b : vector<4xf64> into f64 } : vector<4xi1> -> f64
  return %r, %s : f32, f64
}

// The other masked reductions must start from their identities.
// GIVEN: a, b, c = -abs(a) - 1, -abs(b) - 1, np.array([1, 0, 1, 1])
// ANSWER: a[c == 1].max(), a[c == 1].prod(), b[c == 1].max(), b[c == 1].min(), b[c == 1].prod()
func.func @masked_identities(%a: vector<4xf32>, %b: vector<4xi32>, %c: vector<4xi1>)
    -> (f32, f32, i32, i32, i32) {
  %r = vector.mask %c { vector.reduction <maxnumf>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %s = vector.mask %c { vector.reduction <mul>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %t = vector.mask %c { vector.reduction <maxsi>, %b : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %u = vector.mask %c { vector.reduction <minui>, %b : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %v = vector.mask %c { vector.reduction <mul>, %b : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %r, %s, %t, %u, %v : f32, f32, i32, i32, i32
}

// ElideSingleElementReduction ignores the mask if there is no accumulator.
// GIVEN: a, b = np.array([5]), np.array([0])
// ANSWER: 0, c
func.func @masked_single_element(%a: vector<1xi32>, %b: vector<1xi1>, %c: i32) -> (i32, i32) {
  %r = vector.mask %b { vector.reduction <add>, %a : vector<1xi32> into i32 } : vector<1xi1> -> i32
  %s = vector.mask %b { vector.reduction <add>, %a, %c : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %r, %s : i32, i32
}

// ElideUnitDimsInMultiDimReduction gives masked lanes the source, not the accumulator.
// GIVEN: c = np.array([[1], [0], [1]])
// ANSWER: b + (a * c)[:, 0]
func.func @masked_unit_reduction(%a: vector<3x1xi32>, %b: vector<3xi32>, %c: vector<3x1xi1>) -> vector<3xi32> {
  %r = vector.mask %c {
    vector.multi_reduction <add>, %a, %b [1] : vector<3x1xi32> to vector<3xi32>
  } : vector<3x1xi1> -> vector<3xi32>
  return %r : vector<3xi32>
}

// CSE takes an op under a vector.mask for its twin without one.
// GIVEN: a, c = abs(a) + 1, np.array([1, 0, 1, 0])
// ANSWER: a @ a + b, a @ (a * c) + b
func.func @masked_twin(%a: vector<4xi32>, %b: i32, %c: vector<4xi1>) -> (i32, i32) {
  %r = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]}
      %a, %a, %b : vector<4xi32>, vector<4xi32> into i32
  %s = vector.mask %c {
    vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]}
        %a, %a, %b : vector<4xi32>, vector<4xi32> into i32
  } : vector<4xi1> -> i32
  return %r, %s : i32, i32
}

// LICM must not lift an op out of its vector.mask, nor the mask's region out of a loop that changes it.
// GIVEN: a, b = abs(a) + 1, 4
// ANSWER: a @ [3, 2, 1, 0]
func.func @mask_changes_in_loop(%a: vector<4xi32>, %b: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %r = scf.for %i = %c0 to %b step %c1 iter_args(%x = %zero) -> i32 {
    %m = vector.create_mask %i : vector<4xi1>
    %p = vector.mask %m { vector.reduction <add>, %a : vector<4xi32> into i32 } : vector<4xi1> -> i32
    %y = arith.addi %x, %p : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// StepCompareFolder must read a constant with its top bit set as unsigned.
// ANSWER: [1] * 4, [0] * 4, [1, 1, 1, 0]
func.func @step_against_constants() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %steps = vector.step : vector<4xindex>
  %top = arith.constant dense<-1> : vector<4xindex>
  %three = arith.constant dense<3> : vector<4xindex>
  %r = arith.cmpi ult, %steps, %top : vector<4xindex>
  %s = arith.cmpi uge, %steps, %top : vector<4xindex>
  %t = arith.cmpi ne, %steps, %three : vector<4xindex>
  return %r, %s, %t : vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// The folder of bitcast must widen a negative splat without its sign.
// ANSWER: np.full(8, -3, np.int8).view(np.int32), np.full(4, -1.5, np.float16).view(np.float32)
func.func @bitcast_of_splat() -> (vector<2xi32>, vector<2xf32>) {
  %bytes = arith.constant dense<-3> : vector<8xi8>
  %r = vector.bitcast %bytes : vector<8xi8> to vector<2xi32>
  %halves = arith.constant dense<-1.5> : vector<4xf16>
  %s = vector.bitcast %halves : vector<4xf16> to vector<2xf32>
  return %r, %s : vector<2xi32>, vector<2xf32>
}

// The folders of extract and insert must not take two positions for equal, or unequal, that operands give.
// GIVEN: c, d = 1, 2
// ANSWER: a[2], b, [a[0], b, 99, a[3]]
func.func @dynamic_positions(%a: vector<4xi32>, %b: i32, %c: index, %d: index) -> (i32, i32, vector<4xi32>) {
  %other = arith.constant 99 : i32
  %v = vector.insert %b, %a[%c] : i32 into vector<4xi32>
  %r = vector.extract %v[%d] : i32 from vector<4xi32>
  %s = vector.extract %v[1] : i32 from vector<4xi32>
  %t = vector.insert %other, %v[%d] : i32 into vector<4xi32>
  return %r, %s, %t : i32, i32, vector<4xi32>
}

// The folder of extract_strided_slice checks only the axes that the slice names against an insertion.
// GIVEN: t = b.copy(); t[:2, :2] = a
// ANSWER: t[:1]
func.func @rows_of_insertion(%a: vector<2x2xi32>, %b: vector<3x4xi32>) -> vector<1x4xi32> {
  %v = vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1, 1]}
      : vector<2x2xi32> into vector<3x4xi32>
  %r = vector.extract_strided_slice %v {offsets = [0], sizes = [1], strides = [1]}
      : vector<3x4xi32> to vector<1x4xi32>
  return %r : vector<1x4xi32>
}

// It must also see that a slice reaches past the end of the insertion.
// ANSWER: np.r_[a[1:], b[3]]
func.func @slice_past_insertion(%a: vector<3xi32>, %b: vector<6xi32>) -> vector<3xi32> {
  %v = vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<3xi32> into vector<6xi32>
  %r = vector.extract_strided_slice %v {offsets = [1], sizes = [3], strides = [1]}
      : vector<6xi32> to vector<3xi32>
  return %r : vector<3xi32>
}
