func.func @copy_tensor(%tensor: $T0) -> $T0 {
  %copy = bufferization.alloc_tensor() copy(%tensor) : $T0
  return %copy : $T0
}
