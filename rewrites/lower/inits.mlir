func.func @copy_tensor(%tensor: $T0) -> $T0 {
  %copy = bufferization.alloc_tensor() copy(%tensor) : $T0
  return %copy : $T0
}

func.func @through_buffer(%tensor: $T0) -> $T0 {
  %buffer = bufferization.to_buffer %tensor : $T0 to $B0
  %same = bufferization.to_tensor %buffer restrict writable : $B0 to $T0
  return %same : $T0
}
