// Programs that upstream's folders, patterns and lowerings of index get wrong, and their relatives.
// RUN: %python -m support.answers %s

// CmpOp::canonicalize compares x with y for x - y with 0, though an unsigned difference wraps.
// GIVEN: a, b = 3, 8
// ANSWER: True, False, True
func.func @unsigned_difference(%a: index, %b: index) -> (i1, i1, i1) {
  %zero = index.constant 0
  %d = index.sub %a, %b
  %r = index.cmp ugt(%d, %zero)
  %s = index.cmp ule(%d, %zero)
  %t = index.cmp ult(%zero, %d)
  return %r, %s, %t : i1, i1, i1
}

// Likewise where a signed difference overflows.
// GIVEN: a, b = 3 << 61, -3 << 61
// ANSWER: True, False
func.func @signed_difference(%a: index, %b: index) -> (i1, i1) {
  %zero = index.constant 0
  %d = index.sub %a, %b
  %r = index.cmp slt(%d, %zero)
  %s = index.cmp sle(%zero, %d)
  return %r, %s : i1, i1
}

// The lowering of ceildivs negates the most negative number.
// GIVEN: a, b = -(2**63), 5
// ANSWER: -(-a // b)
func.func @ceildivs_most_negative(%a: index, %b: index) -> index {
  %r = index.ceildivs %a, %b
  return %r : index
}

// The folder of ceildivs negates it too, and agrees with itself in the low 32 bits.
// ANSWER: -(2**63 // 2**20)
func.func @ceildivs_constants() -> index {
  %a = index.constant -9223372036854775808
  %b = index.constant 1048576
  %r = index.ceildivs %a, %b
  return %r : index
}

// The lowering of ceildivs divides n + 1 by -1 on the side that it does not select.
// GIVEN: a, b = 2**63 - 1, -1
// ANSWER: -a
func.func @ceildivs_by_minus_one(%a: index, %b: index) -> index {
  %r = index.ceildivs %a, %b
  return %r : index
}

// The lowering of floordivs does so with 1 - n.
// GIVEN: a, b = 1 - 2**63, -1
// ANSWER: -a
func.func @floordivs_by_minus_one(%a: index, %b: index) -> index {
  %r = index.floordivs %a, %b
  return %r : index
}

// The folders of casts and comparisons must hold for an index of 64 bits.
// GIVEN: a = 1000
// ANSWER: -24, 232, False
func.func @wide_and_narrow(%a: index) -> (index, index, i1) {
  %byte = index.casts %a : index to i8
  %r = index.casts %byte : i8 to index
  %s = index.castu %byte : i8 to index
  %big = index.constant 4294967296
  %seven = index.constant 7
  %least = index.minu %a, %big
  %t = index.cmp ult(%least, %seven)
  return %r, %s, %t : index, index, i1
}

// The reassociation of maxs never settles if its constants do not fold, as 32 bits order them otherwise.
// ANSWER: 2**32
func.func @maximum_of_wide_constants(%a: index) -> index {
  %big = index.constant 4294967296
  %seven = index.constant 7
  %most = index.maxs %a, %big
  %r = index.maxs %most, %seven
  return %r : index
}

// LICM must not lift a division out of a loop that never runs.
// GIVEN: b, c = 0, 0
// ANSWER: a
func.func @rems_in_empty_loop(%a: index, %b: index, %c: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a) -> index {
    %p = index.rems %a, %b
    %square = arith.muli %x, %x : index
    %y = arith.addi %square, %p : index
    scf.yield %y : index
  }
  return %r : index
}
