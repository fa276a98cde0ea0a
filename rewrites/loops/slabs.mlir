func.func @sum_in_slabs(%column: index, %columns: index, %k: index, %trips: index,
                        %start: $T4, %old: $T4, %next: $T4, %sum: $T4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %terms = arith.constant $terms : index
  %chunks = affine.apply affine_map<(n) -> (n ceildiv $chunk)>(%columns)
  %slabs = affine.apply affine_map<(n) -> (n floordiv $terms)>(%trips)
  // A loop whose end is negative has no terms left.
  %left = affine.min affine_map<(n) -> (n mod $terms, n)>(%trips)
  scf.for %c = %c0 to %chunks step %c1 {
    %count = affine.min affine_map<(c, n) -> ($chunk, n - c * $chunk)>(%c, %columns)
    %sums = memref.alloc() {alignment = 64} : memref<${chunk}x$T4>
    scf.for %i = %c0 to %count step %c1 {
      %j = affine.apply affine_map<(c, i) -> (c * $chunk + i)>(%c, %i)
      %first = "template.at"(%start, %column, %j) : ($T4, index, index) -> $T4
      memref.store %first, %sums[%i] : memref<${chunk}x$T4>
    } {parallel}

    scf.for %slab = %c0 to %slabs step %c1 {
      scf.for %i = %c0 to %count step %c1 {
        %j = affine.apply affine_map<(c, i) -> (c * $chunk + i)>(%c, %i)
        %before = memref.load %sums[%i] : memref<${chunk}x$T4>
        %after = scf.for %t = %c0 to %terms step %c1 iter_args(%carried = %before) -> $T4 {
          %term = affine.apply affine_map<(s, t) -> (s * $terms + t)>(%slab, %t)
          %value = "template.at"(%next, %column, %j, %k, %term, %old, %carried)
              : ($T4, index, index, index, index, $T4, $T4) -> $T4
          scf.yield %value : $T4
        } {unroll}
        memref.store %after, %sums[%i] : memref<${chunk}x$T4>
      } {parallel}
    } {slabs}

    scf.for %i = %c0 to %count step %c1 {
      %j = affine.apply affine_map<(c, i) -> (c * $chunk + i)>(%c, %i)
      %before = memref.load %sums[%i] : memref<${chunk}x$T4>
      %total = scf.for %t = %c0 to %left step %c1 iter_args(%carried = %before) -> $T4 {
        %term = affine.apply affine_map<(s, t) -> (s * $terms + t)>(%slabs, %t)
        %value = "template.at"(%next, %column, %j, %k, %term, %old, %carried)
            : ($T4, index, index, index, index, $T4, $T4) -> $T4
        scf.yield %value : $T4
      }
      "template.body"(%column, %column, %j, %sum, %total) : (index, index, index, $T4, $T4) -> ()
    } {parallel}
    memref.dealloc %sums : memref<${chunk}x$T4>
  } {parallel}
  return
}
