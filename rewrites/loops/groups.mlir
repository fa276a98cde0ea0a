func.func @decode_groups(%value: $T0, %row: index, %k: index) -> memref<${rows * groups}x$T0> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant $rows : index
  %groups = arith.constant $groups : index
  %buffer = memref.alloc() {alignment = 64} : memref<${rows * groups}x$T0>
  scf.for %r = %c0 to %rows step %c1 {
    scf.for %g = %c0 to %groups step %c1 {
      %first = affine.apply affine_map<(g) -> (g * $group)>(%g)
      %one = "template.at"(%value, %row, %r, %k, %first) : ($T0, index, index, index, index) -> $T0
      %address = affine.apply affine_map<(r, g) -> (r * $groups + g)>(%r, %g)
      memref.store %one, %buffer[%address] : memref<${rows * groups}x$T0>
    } {parallel}
  } {decodes_groups}
  return %buffer : memref<${rows * groups}x$T0>
}

func.func @read_group(%buffer: $T0, %row: index, %k: index) -> $E0 {
  %address = affine.apply affine_map<(row, k) -> (row * $groups + k floordiv $group)>(%row, %k)
  %value = memref.load %buffer[%address] : $T0
  return %value : $E0
}
