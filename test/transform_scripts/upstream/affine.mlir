// Programs that upstream's folders, patterns and lowerings of affine get wrong, and their relatives.
// RUN: %python -m support.answers %s

// lower-affine expands ceildiv by negating the dividend, which may be the most negative number.
// GIVEN: a, b = -(2**63), 9
// ANSWER: -(-a // 5), -(-a // b), a // 5, a % 5
func.func @ceildiv_most_negative(%a: index, %b: index) -> (index, index, index, index) {
  %r = affine.apply affine_map<(d) -> (d ceildiv 5)>(%a)
  %s = affine.apply affine_map<(d)[s] -> (d ceildiv s)>(%a)[%b]
  %t = affine.apply affine_map<(d) -> (d floordiv 5)>(%a)
  %u = affine.apply affine_map<(d) -> (d mod 5)>(%a)
  return %r, %s, %t, %u : index, index, index, index
}

// simplifySemiAffine must not cancel a symbol through an inner division.
// GIVEN: a = 3
// ANSWER: -(-(-(-a // 2) * 3 + a * 4) // a), (a * 3 // 2 + a) // a, (a * 5 // 2) % a
func.func @divide_by_symbol(%a: index) -> (index, index, index) {
  %r = affine.apply affine_map<()[s] -> (((s ceildiv 2) * 3 + s * 4) ceildiv s)>()[%a]
  %s = affine.apply affine_map<()[s] -> (((s * 3) floordiv 2 + s) floordiv s)>()[%a]
  %t = affine.apply affine_map<()[s] -> (((s * 5) floordiv 2) mod s)>()[%a]
  return %r, %s, %t : index, index, index
}

// Nor through a remainder.
// GIVEN: a, b = 3, 5
// ANSWER: (a * 7 % 4) % a, (a * b % (a * 2)) // a, (b * 4 % 6) // 4
func.func @remainder_by_symbol(%a: index, %b: index) -> (index, index, index) {
  %r = affine.apply affine_map<()[s] -> (((s * 7) mod 4) mod s)>()[%a]
  %s = affine.apply affine_map<(d)[s] -> (((s * d) mod (s * 2)) floordiv s)>(%b)[%a]
  %t = affine.apply affine_map<(d) -> (((d * 4) mod 6) floordiv 4)>(%b)
  return %r, %s, %t : index, index, index
}

// simplifyAffineExpr faults on a symbol that divides itself inside a sum that it divides again.
// GIVEN: a = 5
// ANSWER: -(-(1 - 2 * a) // a)
func.func @symbol_divides_itself(%a: index) -> index {
  %r = affine.apply affine_map<()[s] -> ((s ceildiv s - s * 2) ceildiv s)>()[%a]
  return %r : index
}

// The folder of an empty affine.for must count swaps, and heed a step past the end.
// GIVEN: a, b, c = 1, 2, 3
// ANSWER: b, a, b, a, 6
func.func @loop_only_yields(%a: i32, %b: i32, %c: index) -> (i32, i32, i32, i32, index) {
  %r:2 = affine.for %i = 0 to %c iter_args(%x = %a, %y = %b) -> (i32, i32) {
    affine.yield %y, %x : i32, i32
  }
  %s:2 = affine.for %i = 0 to 2 step 5 iter_args(%x = %a, %y = %b) -> (i32, i32) {
    affine.yield %y, %x : i32, i32
  }
  %t = affine.for %i = 0 to 8 step 3 iter_args(%x = %c) -> index {
    affine.yield %i : index
  }
  return %r#0, %r#1, %s#0, %s#1, %t : i32, i32, i32, i32, index
}

// The same folder must see that an outer value reaches the second result one iteration later.
// GIVEN: a, b, c = 1, 2, 3
// ANSWER: c, c
func.func @loop_shifts_values(%a: i32, %b: i32, %c: i32) -> (i32, i32) {
  %r:2 = affine.for %i = 0 to 2 iter_args(%x = %a, %y = %b) -> (i32, i32) {
    affine.yield %c, %x : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// lower-affine must start each reduction of affine.parallel from its identity.
// GIVEN: a, b = -abs(a) - 1, -abs(b) - 1
// ANSWER: a.max(), a.min(), b.prod(), np.bitwise_and.reduce(b), a, b
func.func @parallel_identities(%a: memref<6xf32>, %b: memref<6xi32>) -> (f32, f32, i32, i32) {
  %r:4 = affine.parallel (%i) = (0) to (6) reduce ("maximumf", "minimumf", "muli", "andi")
      -> (f32, f32, i32, i32) {
    %x = affine.load %a[%i] : memref<6xf32>
    %y = affine.load %b[%i] : memref<6xi32>
    affine.yield %x, %x, %y, %y : f32, f32, i32, i32
  }
  return %r#0, %r#1, %r#2, %r#3 : f32, f32, i32, i32
}

// CancelDelinearizeOfLinearizeDisjointExactTail leaves an empty basis, whose last size another pattern reads.
// GIVEN: a, b = 2, 4
// ANSWER: 0, 0, a, b
func.func @delinearize_whole_tail(%a: index, %b: index) -> (index, index, index, index) {
  %flat = affine.linearize_index disjoint [%a, %b] by (3, 5) : index
  %r:4 = affine.delinearize_index %flat into (7, 2, 3, 5) : index, index, index, index
  return %r#0, %r#1, %r#2, %r#3 : index, index, index, index
}

// The folder and the lowering of delinearize_index must both round a negative index down.
// GIVEN: a = -7
// ANSWER: -1, 1, 2, -1, 1, 2
func.func @delinearize_negative(%a: index) -> (index, index, index, index, index, index) {
  %r:3 = affine.delinearize_index %a into (4, 3) : index, index, index
  %c = arith.constant -7 : index
  %s:3 = affine.delinearize_index %c into (4, 3) : index, index, index
  return %r#0, %r#1, %r#2, %s#0, %s#1, %s#2 : index, index, index, index, index, index
}

// A mod by a symbol counts as speculatable, so LICM lifts it out of a loop that never runs.
// GIVEN: b, c = 0, 0
// ANSWER: a
func.func @mod_in_empty_loop(%a: index, %b: index, %c: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a) -> index {
    %p = affine.apply affine_map<(d)[s] -> (d mod s)>(%a)[%b]
    %square = arith.muli %x, %x : index
    %y = arith.addi %square, %p : index
    scf.yield %y : index
  }
  return %r : index
}
