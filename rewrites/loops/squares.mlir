func.func @sum_by_squares(%row: index, %rows: index, %k: index, %trips: index, %start: $T4, %old: $T4,
                          %next: $T4, %term: $T4, %sum: $T4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %side = arith.constant $side : index
  %bands = affine.apply affine_map<(n) -> (n floordiv $side)>(%rows)
  %squares = affine.apply affine_map<(n) -> (n floordiv $side)>(%trips)
  // A loop whose end is negative has nothing left.
  %rows_left = affine.min affine_map<(n) -> (n mod $side, n)>(%rows)
  %terms_left = affine.min affine_map<(n) -> (n mod $side, n)>(%trips)
  scf.for %band = %c0 to %bands step %c1 {
    %starts = whittle.lanes $side -> vector<${side}x$T4> {
    ^bb0(%l: index):
      %r = affine.apply affine_map<(b, l) -> (b * $side + l)>(%band, %l)
      %first = "template.at"(%start, %row, %r) : ($T4, index, index) -> $T4
      whittle.yield %first : $T4
    }
    %square = memref.alloca() {registers} : memref<${side * (rounds + 1)}xvector<${side}x$T4>>
    %sums = scf.for %s = %c0 to %squares step %c1 iter_args(%before = %starts) -> vector<${side}x$T4> {
      scf.for %i = %c0 to %side step %c1 {
        %terms = whittle.lanes $side -> vector<${side}x$T4> {
        ^bb0(%l: index):
          %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%band, %i)
          %t = affine.apply affine_map<(s, l) -> (s * $side + l)>(%s, %l)
          %one = "template.at"(%term, %row, %r, %k, %t) : ($T4, index, index, index, index) -> $T4
          whittle.yield %one : $T4
        }
        memref.store %terms, %square[%i] : memref<${side * (rounds + 1)}xvector<${side}x$T4>>
      } {unroll}
      "template.transpose_square"(%square) {side = $side, rounds = $rounds}
          : (memref<${side * (rounds + 1)}xvector<${side}x$T4>>) -> ()
      %after = scf.for %i = %c0 to %side step %c1 iter_args(%carried = %before) -> vector<${side}x$T4> {
        %place = affine.apply affine_map<(i) -> (i + ${side * rounds})>(%i)
        %column = memref.load %square[%place] : memref<${side * (rounds + 1)}xvector<${side}x$T4>>
        %nexts = whittle.lanes $side -> vector<${side}x$T4> {
        ^bb0(%l: index):
          %own = whittle.lane %carried[%l] : vector<${side}x$T4> -> $T4
          %own_term = whittle.lane %column[%l] : vector<${side}x$T4> -> $T4
          %one = "template.at"(%next, %old, %own, %term, %own_term) : ($T4, $T4, $T4, $T4, $T4) -> $T4
          whittle.yield %one : $T4
        }
        scf.yield %nexts : vector<${side}x$T4>
      } {unroll}
      scf.yield %after : vector<${side}x$T4>
    } {done}
    scf.for %i = %c0 to %side step %c1 {
      %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%band, %i)
      %most = vector.extract %sums[%i] : $T4 from vector<${side}x$T4>
      %total = scf.for %j = %c0 to %terms_left step %c1 iter_args(%carried = %most) -> $T4 {
        %t = affine.apply affine_map<(s, j) -> (s * $side + j)>(%squares, %j)
        %one = "template.at"(%next, %row, %r, %k, %t, %old, %carried)
            : ($T4, index, index, index, index, $T4, $T4) -> $T4
        scf.yield %one : $T4
      } {done}
      "template.body"(%row, %row, %r, %sum, %total) : (index, index, index, $T4, $T4) -> ()
    }
  } {parallel, done, streamed}
  scf.for %i = %c0 to %rows_left step %c1 {
    %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%bands, %i)
    "template.body"(%row, %row, %r) : (index, index, index) -> ()
  } {parallel, $rest}
  return
}

// Each round parts even from odd elements, which turns the bits of an element's position by one. It
// reads `side` vectors of the buffer, and writes the next `side`.
func.func @transpose_square(%square: $T0) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pairs = arith.constant ${side * rounds floordiv 2} : index
  scf.for %p = %c0 to %pairs step %c1 {
    %first = affine.apply affine_map<(p) -> (p * 2)>(%p)
    %second = affine.apply affine_map<(p) -> (p * 2 + 1)>(%p)
    %a = memref.load %square[%first] : $T0
    %b = memref.load %square[%second] : $T0
    %evens = vector.shuffle %a, %b [$[side: ${item * 2}]] : $E0, $E0
    %odds = vector.shuffle %a, %b [$[side: ${item * 2 + 1}]] : $E0, $E0
    %low = affine.apply affine_map<(p) -> ((p floordiv ${side floordiv 2} + 1) * $side + p mod ${side floordiv 2})>(%p)
    %high = affine.apply affine_map<(low) -> (low + ${side floordiv 2})>(%low)
    memref.store %evens, %square[%low] : $T0
    memref.store %odds, %square[%high] : $T0
  } {unroll}
  return
}
