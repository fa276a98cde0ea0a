// Programs that upstream's folders, patterns and lowerings of arith get wrong, and their relatives.
// RUN: %python -m support.answers %s

// IndexCastOfIndexCast and IndexCastUIOfIndexCastUI forget that the narrow type drops bits.
// GIVEN: a, b = 1000, np.array([200, -129, 1 << 32 | 5, 40000])
// ANSWER: -24, 232, b.astype(np.int32), b.astype(np.uint16)
func.func @index_through_narrow(%a: index, %b: vector<4xindex>)
    -> (index, index, vector<4xindex>, vector<4xindex>) {
  %p = arith.index_cast %a : index to i8
  %r = arith.index_cast %p : i8 to index
  %q = arith.index_castui %a : index to i8
  %s = arith.index_castui %q : i8 to index
  %v = arith.index_cast %b : vector<4xindex> to vector<4xi32>
  %t = arith.index_cast %v : vector<4xi32> to vector<4xindex>
  %w = arith.index_castui %b : vector<4xindex> to vector<4xi16>
  %u = arith.index_castui %w : vector<4xi16> to vector<4xindex>
  return %r, %s, %t, %u : index, index, vector<4xindex>, vector<4xindex>
}

// The same patterns, on tensors and on an integer that is wider than an index.
// GIVEN: a, b = a * 100, -3
// ANSWER: a.astype(np.int8), 0
func.func @index_through_other_widths(%a: tensor<?xindex>, %b: i64) -> (tensor<?xindex>, i64) {
  %p = arith.index_cast %a : tensor<?xindex> to tensor<?xi8>
  %r = arith.index_cast %p : tensor<?xi8> to tensor<?xindex>
  %c64 = arith.constant 64 : i128
  %wide = arith.extsi %b : i64 to i128
  %high = arith.shli %wide, %c64 : i128
  %cut = arith.index_cast %high : i128 to index
  %back = arith.index_cast %cut : index to i128
  %down = arith.shrsi %back, %c64 : i128
  %s = arith.trunci %down : i128 to i64
  return %r, %s : tensor<?xindex>, i64
}

// AddIAddConstant keeps nsw though the sum of the two constants wraps.
// GIVEN: a = -120
// ANSWER: 80, True
func.func @add_constants_nsw(%a: i8) -> (i32, i1) {
  %c = arith.constant 100 : i8
  %p = arith.addi %a, %c overflow<nsw> : i8
  %q = arith.addi %p, %c overflow<nsw> : i8
  %r = arith.extsi %q : i8 to i32
  %s = arith.cmpi sgt, %q, %a : i8
  return %r, %s : i32, i1
}

// AddISubConstantRHS and SubIRHSAddConstant keep nuw though the difference of the constants wraps.
// GIVEN: a = 50
// ANSWER: True, True
func.func @add_and_subtract_nuw(%a: i32) -> (i1, i1) {
  %c3 = arith.constant 3 : i32
  %c10 = arith.constant 10 : i32
  %p = arith.subi %a, %c10 overflow<nuw> : i32
  %q = arith.addi %p, %c3 overflow<nuw> : i32
  %r = arith.cmpi ult, %q, %a : i32
  %u = arith.addi %a, %c3 overflow<nuw> : i32
  %v = arith.subi %u, %c10 overflow<nuw> : i32
  %s = arith.cmpi ult, %v, %a : i32
  return %r, %s : i1, i1
}

// SubIRHSSubConstantRHS, SubILHSSubConstantRHS and AddISubConstantLHS keep nsw likewise.
// GIVEN: a = 30000
// ANSWER: True, 10000, 10000
func.func @subtract_constants_nsw(%a: i16) -> (i1, i64, i64) {
  %c = arith.constant 20000 : i16
  %p = arith.subi %a, %c overflow<nsw> : i16
  %q = arith.subi %p, %c overflow<nsw> : i16
  %r = arith.cmpi slt, %q, %a : i16
  %u = arith.subi %c, %p overflow<nsw> : i16
  %s = arith.extsi %u : i16 to i64
  %v = arith.subi %c, %a overflow<nsw> : i16
  %w = arith.addi %v, %c overflow<nsw> : i16
  %t = arith.extsi %w : i16 to i64
  return %r, %s, %t : i1, i64, i64
}

// MulIMulIConstant keeps nsw though the product of the constants wraps.
// GIVEN: a = -1
// ANSWER: -128, True
func.func @multiply_constants_nsw(%a: i8) -> (i32, i1) {
  %c8 = arith.constant 8 : i8
  %c16 = arith.constant 16 : i8
  %least = arith.constant -128 : i8
  %p = arith.muli %a, %c8 overflow<nsw> : i8
  %q = arith.muli %p, %c16 overflow<nsw> : i8
  %r = arith.extsi %q : i8 to i32
  %s = arith.cmpi eq, %q, %least : i8
  return %r, %s : i32, i1
}

// The folder of trunci(trunci) gives the outer flags to the whole narrowing.
// GIVEN: a = 0x30005
// ANSWER: True, True
func.func @truncate_twice(%a: i32) -> (i1, i1) {
  %five = arith.constant 5 : i8
  %half = arith.trunci %a : i32 to i16
  %p = arith.trunci %half overflow<nuw> : i16 to i8
  %r = arith.cmpi eq, %p, %five : i8
  %q = arith.trunci %half overflow<nsw> : i16 to i8
  %s = arith.cmpi eq, %q, %five : i8
  return %r, %s : i1, i1
}

// TruncIShrSIToTrunciShrUI keeps nsw, which only the signed shift satisfies.
// GIVEN: a = -5 << 24
// ANSWER: -5
func.func @truncate_signed_shift(%a: i32) -> i32 {
  %c24 = arith.constant 24 : i32
  %p = arith.shrsi %a, %c24 : i32
  %q = arith.trunci %p overflow<nsw> : i32 to i8
  %r = arith.extsi %q : i8 to i32
  return %r : i32
}

// The expansion of ceildivsi must not negate the most negative number.
// GIVEN: a, b = np.array([-128, -128, 127, -127]), np.array([7, -7, -1, -1])
// ANSWER: -(-a // b), a // b, [-18, 19, -127, 127]
func.func @rounded_division_limits(%a: vector<4xi8>, %b: vector<4xi8>)
    -> (vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %r = arith.ceildivsi %a, %b : vector<4xi8>
  %s = arith.floordivsi %a, %b : vector<4xi8>
  %x = arith.constant dense<[-128, -128, 127, -127]> : vector<4xi8>
  %y = arith.constant dense<[7, -7, -1, -1]> : vector<4xi8>
  %t = arith.ceildivsi %x, %y : vector<4xi8>
  return %r, %s, %t : vector<4xi8>, vector<4xi8>, vector<4xi8>
}

// MulSIExtendedRHSOne must not take the i1 `true` for one.
// GIVEN: a = True
// ANSWER: True, False
func.func @extended_product_of_bits(%a: i1) -> (i1, i1) {
  %true = arith.constant true
  %low, %high = arith.mulsi_extended %a, %true : i1
  return %low, %high : i1, i1
}

// MulSIExtendedRHSOne makes an extsi to index, which does not exist.
// GIVEN: a = -4
// ANSWER: -4, -1
func.func @extended_product_of_indices(%a: index) -> (index, index) {
  %one = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %a, %one : index
  return %low, %high : index, index
}

// The folder of xori(x, x) makes a constant of dynamic shape.
// ANSWER: a * 0
func.func @dynamic_xor_with_itself(%a: tensor<?xi32>) -> tensor<?xi32> {
  %r = arith.xori %a, %a : tensor<?xi32>
  return %r : tensor<?xi32>
}

// The folders of cmpi(x, x) and subi(x, x) must not either.
// ANSWER: a == a, a * 0
func.func @dynamic_compare_with_itself(%a: tensor<?xi32>) -> (tensor<?xi1>, tensor<?xi32>) {
  %r = arith.cmpi sle, %a, %a : tensor<?xi32>
  %s = arith.subi %a, %a : tensor<?xi32>
  return %r, %s : tensor<?xi1>, tensor<?xi32>
}

// SubISubILHSRHSLHS makes a zero of dynamic shape.
// ANSWER: -b
func.func @dynamic_difference_cancels(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %p = arith.subi %a, %b : tensor<?xi32>
  %r = arith.subi %p, %a : tensor<?xi32>
  return %r : tensor<?xi32>
}

// TruncFSIToFPToSIToFP and TruncFUIToFPToUIToFP round once where the program rounds twice.
// GIVEN: a = (1 << 60) + (1 << 36) + 1
// ANSWER: 2.0**60, 2.0**60
func.func @convert_then_narrow(%a: i64) -> (f32, f32) {
  %p = arith.sitofp %a : i64 to f64
  %r = arith.truncf %p : f64 to f32
  %q = arith.uitofp %a : i64 to f64
  %s = arith.truncf %q : f64 to f32
  return %r, %s : f32, f32
}

// CmpFIntToFPConst must respect a conversion that rounds or overflows, and a negative fraction.
// GIVEN: a, b, c = (1 << 24) + 1, 70000, 0
// ANSWER: True, True, True, False
func.func @compare_converted(%a: i32, %b: i32, %c: i8) -> (i1, i1, i1, i1) {
  %limit = arith.constant 16777216.0 : f32
  %inf = arith.constant 0x7C00 : f16
  %fraction = arith.constant -0.5 : f32
  %x = arith.sitofp %a : i32 to f32
  %r = arith.cmpf oeq, %x, %limit : f32
  %y = arith.sitofp %b : i32 to f16
  %s = arith.cmpf oeq, %y, %inf : f16
  %z = arith.uitofp %c : i8 to f32
  %t = arith.cmpf ogt, %z, %fraction : f32
  %w = arith.sitofp %c : i8 to f32
  %u = arith.cmpf ole, %w, %fraction : f32
  return %r, %s, %t, %u : i1, i1, i1, i1
}

// The folders of maxnumf and minnumf must not take an infinity for their identity.
// GIVEN: a = np.nan
// ANSWER: -np.inf, np.inf
func.func @extremum_of_nan(%a: f32) -> (f32, f32) {
  %low = arith.constant 0xFF800000 : f32
  %high = arith.constant 0x7F800000 : f32
  %r = arith.maxnumf %a, %low : f32
  %s = arith.minnumf %a, %high : f32
  return %r, %s : f32, f32
}

// remsi counts as speculatable, so LICM lifts it out of a loop that never runs.
// GIVEN: b, c = 0, 0
// ANSWER: a
func.func @remsi_in_empty_loop(%a: i32, %b: i32, %c: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a) -> i32 {
    %p = arith.remsi %a, %b : i32
    %square = arith.muli %x, %x : i32
    %y = arith.addi %square, %p : i32
    scf.yield %y : i32
  }
  return %r : i32
}

// Likewise remui.
// GIVEN: b, c = 0, 0
// ANSWER: a
func.func @remui_in_empty_loop(%a: i64, %b: i64, %c: index) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a) -> i64 {
    %p = arith.remui %a, %b : i64
    %square = arith.muli %x, %x : i64
    %y = arith.addi %square, %p : i64
    scf.yield %y : i64
  }
  return %r : i64
}

// Likewise floordivsi.
// GIVEN: b, c = 0, 0
// ANSWER: a
func.func @floordivsi_in_empty_loop(%a: i32, %b: i32, %c: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a) -> i32 {
    %p = arith.floordivsi %a, %b : i32
    %square = arith.muli %x, %x : i32
    %y = arith.addi %square, %p : i32
    scf.yield %y : i32
  }
  return %r : i32
}
