func.func @prefetch_stream(%buffer: $T0, %address: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %lines = arith.constant ${(count * W0 + 511) floordiv 512} : index
  scf.for %line = %c0 to %lines step %c1 {
    %later = affine.apply affine_map<(a, l) -> (a + ($bytes * 8 + l * 512) floordiv $W0)>(%address, %line)
    memref.prefetch %buffer[%later], read, locality<$level>, data : $T0
  } {unroll}
  return
}

func.func @at_later(%address: index, %i: index, %iterations: index) -> index {
  %next = affine.apply affine_map<(i, n) -> (i + n)>(%i, %iterations)
  %later = "template.at"(%address, %i, %next) : (index, index, index) -> index
  return %later : index
}

// As the address passes over some pages, this one passes over the next as many, a step of each in turn.
func.func @page_in_turn(%address: index) -> index {
  %later = affine.apply affine_map<(at) -> ((at floordiv ${pages * page} + 1) * ${pages * page}
      + ((at floordiv $step) mod $pages) * $page
      + ((at floordiv ${step * pages}) mod ${page floordiv step}) * $step)>(%address)
  return %later : index
}
