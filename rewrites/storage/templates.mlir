// Templates that several storage rules share.

// A flat view of a buffer. Memrefs differ only in their types, so the cast lowers to nothing.
// The buffer's length is unknown and no access checks it, so the size is merely large.
func.func @view_as(%base: $T0) -> memref<?x$element> {
  %size = arith.constant 0x1000000000000000 : index
  %cast = builtin.unrealized_conversion_cast %base : $T0 to memref<$element>
  %view = memref.reinterpret_cast %cast to offset: [0], sizes: [%size], strides: [1]
      : memref<$element> to memref<?x$element>
  return %view : memref<?x$element>
}

func.func @byte_at(%position: index) -> index {
  %byte = affine.apply affine_map<(i) -> ((i * $width) floordiv 8)>(%position)
  return %byte : index
}
