// Templates of atomic.pdll. Each gives the element as it was.

func.func @update_element(%x: $T0, %memory: $T1, %position: index) -> $T0 {
  %was = memref.generic_atomic_rmw %memory[%position] : $T1 {
  ^bb0(%old: $T0):
    %true = arith.constant true
    %new = arith.$kind %x, %old : $T0
    memref.atomic_yield %new : $T0
  }
  return %was : $T0
}

func.func @update_in_byte(%x: $T0, %memory: $T1, %position: index) -> $T0 {
  %at, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %distance = arith.trunci %shift : i16 to i8
  %old_byte = memref.generic_atomic_rmw %memory[%at] : $T1 {
  ^bb0(%byte: i8):
    %shifted = arith.shrui %byte, %distance : i8
    %old_bits = arith.trunci %shifted : i8 to i$width
    %old = arith.bitcast %old_bits : i$width to $T0
    %true = arith.constant true
    %new = arith.$kind %x, %old : $T0
    %new_bits = arith.bitcast %new : $T0 to i$width
    %changes = arith.xori %old_bits, %new_bits : i$width
    %low = arith.extui %changes : i$width to i8
    %flips = arith.shli %low, %distance : i8
    %new_byte = arith.xori %byte, %flips : i8
    memref.atomic_yield %new_byte : i8
  }
  %lowered = arith.shrui %old_byte, %distance : i8
  %bits = arith.trunci %lowered : i8 to i$width
  %was = arith.bitcast %bits : i$width to $T0
  return %was : $T0
}
