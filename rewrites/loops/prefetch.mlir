func.func @prefetch_stream(%buffer: $T0, %address: index) {
  %later = affine.apply affine_map<(a) -> (a + $ahead)>(%address)
  memref.prefetch %buffer[%later], read, locality<3>, data : $T0
  return
}

func.func @prefetch_row(%buffer: $T0, %address: index, %row: index, %rows: index) {
  %next_row = affine.apply affine_map<(r, n) -> (r + n)>(%row, %rows)
  %later = "template.at"(%address, %row, %next_row) : (index, index, index) -> index
  memref.prefetch %buffer[%later], read, locality<2>, data : $T0
  return
}
