// Templates of whole.pdll.

func.func @copy_by_element(%from: $T0, %to: $T1) {
  linalg.copy ins(%from : $T0) outs(%to : $T1)
  return
}

func.func @copy_bytes(%from: $T0, %from_start: index, %to: $T2, %to_start: index) {
  %source = memref.subview %from[%from_start] [$size] [1]
      : $T0 to memref<${size}xi8, strided<[1], offset: ?>>
  %target = memref.subview %to[%to_start] [$size] [1]
      : $T2 to memref<${size}xi8, strided<[1], offset: ?>>
  memref.copy %source, %target
      : memref<${size}xi8, strided<[1], offset: ?>> to memref<${size}xi8, strided<[1], offset: ?>>
  return
}
