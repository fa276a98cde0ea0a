func.func @update(%floats: memref<3xbf16>, %x: bf16, %nibbles: memref<3xi4>, %n: i4) -> (bf16, i4) {
  %c1 = arith.constant 1 : index
  %float = memref.atomic_rmw mulf %x, %floats[%c1] : (bf16, memref<3xbf16>) -> bf16
  %nibble = memref.atomic_rmw addi %n, %nibbles[%c1] : (i4, memref<3xi4>) -> i4
  return %float, %nibble : bf16, i4
}
