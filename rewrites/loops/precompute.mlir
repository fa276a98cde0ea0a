func.func @fill_buffer(%value: $T0, %row: index, %rows: index, %k: index, %depth: index, %stride: index)
    -> memref<?x$E0> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %width = arith.constant $panel : index
  %panels = affine.apply affine_map<(n) -> (n floordiv $panel)>(%rows)
  %size = affine.max affine_map<()[rows, stride] -> (rows * stride * $piece, 0)>()[%rows, %stride]
  %buffer = memref.alloc(%size) {alignment = 64} : memref<?x$E0>
  scf.for %p = %c0 to %panels step %c1 {
    scf.for %i = %c0 to %depth step %c1 {
      scf.for %l = %c0 to %width step %c1 {
        %r = affine.apply affine_map<(p, l) -> (p * $panel + l)>(%p, %l)
        %one = "template.at"(%value, %row, %r, %k, %i) : ($T0, index, index, index, index) -> $T0
        %address = affine.apply affine_map<(p, i, l)[stride] ->
            (((p * stride + i) * $panel + l) * $piece)>(%p, %i, %l)[%stride]
        "$dialect.store"(%one, %buffer, %address) : ($T0, memref<?x$E0>, index) -> ()
      } {parallel}
    } {parallel, terms}
  } {parallel, $tag}
  return %buffer : memref<?x$E0>
}

func.func @read_buffer(%buffer: $T0, %row: index, %k: index, %stride: index) -> $R0 {
  %address = affine.apply affine_map<(row, k)[stride] ->
      ((((row floordiv $panel) * stride + k) * $panel + row mod $panel) * $piece)>(%row, %k)[%stride]
  %value = "$dialect.load"(%buffer, %address) {precomputed} : ($T0, index) -> $R0
  return %value : $R0
}
