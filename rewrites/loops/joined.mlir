func.func @allocate_bytes() -> memref<${count}xi8> {
  %bytes = memref.alloc() {alignment = 64} : memref<${count}xi8>
  return %bytes : memref<${count}xi8>
}
