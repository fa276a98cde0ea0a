func.func @stream_rows(%row: index, %rows: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %streams = arith.constant $streams : index
  // Streams an even number of rows apart tend to share cache sets, so long ones lose a row.
  %share = affine.apply affine_map<(n) -> (n floordiv $streams)>(%rows)
  %each = affine.max affine_map<(n) -> (n - (n + 1) mod 2, n - n floordiv $skew_from)>(%share)
  %left = affine.apply affine_map<(n, each) -> (n - each * $streams)>(%rows, %each)
  scf.for %i = %c0 to %each step %c1 {
    scf.for %s = %c0 to %streams step %c1 {
      %r = affine.apply affine_map<(s, i)[each] -> (s * each + i)>(%s, %i)[%each]
      "template.body"(%row, %row, %r) : (index, index, index) -> ()
    } {jam}
  } {parallel, streamed, done}
  scf.for %i = %c0 to %left step %c1 {
    %r = affine.apply affine_map<(each, i) -> (each * $streams + i)>(%each, %i)
    "template.body"(%row, %row, %r) : (index, index, index) -> ()
  } {parallel, streamed, done}
  return
}

// LLVM keeps the rows' values in registers once it has unrolled the loops over them.
func.func @jam(%row: index, %k: index, %trips: index, %start: $T3, %old: $T3, %next: $T3, %result: $T3) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant $rows : index
  %sums = memref.alloca() {registers} : memref<${rows}x$T3>
  scf.for %r = %c0 to %rows step %c1 {
    %first = "template.at"(%start, %row, %r) : ($T3, index, index) -> $T3
    memref.store %first, %sums[%r] : memref<${rows}x$T3>
  } {unroll}
  scf.for %i = %c0 to %trips step %c1 {
    scf.for %r = %c0 to %rows step %c1 {
      %carried = memref.load %sums[%r] : memref<${rows}x$T3>
      %value = "template.at"(%next, %row, %r, %k, %i, %old, %carried)
          : ($T3, index, index, index, index, $T3, $T3) -> $T3
      memref.store %value, %sums[%r] : memref<${rows}x$T3>
    } {unroll}
  } {done}
  scf.for %r = %c0 to %rows step %c1 {
    %total = memref.load %sums[%r] : memref<${rows}x$T3>
    "template.body"(%row, %row, %r, %result, %total) : (index, index, index, $T3, $T3) -> ()
  } {unroll}
  return
}
