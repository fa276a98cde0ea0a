func.func @copy_by_squares(%row: index, %rows: index, %column: index, %columns: index, %value: $T4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %side = arith.constant $side : index
  %bands = affine.apply affine_map<(n) -> (n floordiv $side)>(%rows)
  %squares = affine.apply affine_map<(n) -> (n floordiv $side)>(%columns)
  // A loop whose end is negative has nothing left.
  %rows_left = affine.min affine_map<(n) -> (n mod $side, n)>(%rows)
  %columns_left = affine.min affine_map<(n) -> (n mod $side, n)>(%columns)
  scf.for %band = %c0 to %bands step %c1 {
    %square = memref.alloca() {registers} : memref<${side * (rounds + 1)}xvector<${side}x$T4>>
    scf.for %s = %c0 to %squares step %c1 {
      scf.for %j = %c0 to %side step %c1 {
        %run = whittle.lanes $side -> vector<${side}x$T4> {
        ^bb0(%l: index):
          %r = affine.apply affine_map<(b, l) -> (b * $side + l)>(%band, %l)
          %c = affine.apply affine_map<(s, j) -> (s * $side + j)>(%s, %j)
          %one = "template.at"(%value, %row, %r, %column, %c) : ($T4, index, index, index, index) -> $T4
          whittle.yield %one : $T4
        }
        memref.store %run, %square[%j] : memref<${side * (rounds + 1)}xvector<${side}x$T4>>
      } {unroll}
      "template.transpose_square"(%square) {side = $side, rounds = $rounds}
          : (memref<${side * (rounds + 1)}xvector<${side}x$T4>>) -> ()
      scf.for %i = %c0 to %side step %c1 {
        %place = affine.apply affine_map<(i) -> (i + ${side * rounds})>(%i)
        %turned = memref.load %square[%place] : memref<${side * (rounds + 1)}xvector<${side}x$T4>>
        whittle.lanes $side {
        ^bb0(%l: index):
          %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%band, %i)
          %c = affine.apply affine_map<(s, l) -> (s * $side + l)>(%s, %l)
          %own = whittle.lane %turned[%l] : vector<${side}x$T4> -> $T4
          "template.body"(%column, %row, %r, %column, %c, %value, %own) : (index, index, index, index, index, $T4, $T4) -> ()
          whittle.yield
        }
      } {unroll}
    } {done}
    scf.for %i = %c0 to %side step %c1 {
      scf.for %j = %c0 to %columns_left step %c1 {
        %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%band, %i)
        %c = affine.apply affine_map<(s, j) -> (s * $side + j)>(%squares, %j)
        "template.body"(%column, %row, %r, %column, %c) : (index, index, index, index, index) -> ()
      } {parallel, done}
    }
  } {parallel, done}
  scf.for %i = %c0 to %rows_left step %c1 {
    scf.for %c = %c0 to %columns step %c1 {
      %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%bands, %i)
      "template.body"(%column, %row, %r, %column, %c) : (index, index, index, index, index) -> ()
    } {parallel}
  } {parallel, done}
  return
}
