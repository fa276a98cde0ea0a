func.func @snapshot(%buffer: $T0) -> $R0 {
  %view = bufferization.to_tensor %buffer restrict : $T0 to $R0
  %copy = bufferization.alloc_tensor() copy(%view) : $R0
  return %copy : $R0
}

func.func @softmax_into(%input: $T0, %output: $T1) {
  %x = bufferization.to_tensor %input : $T0 to $values
  %y = linalg.softmax dimension($axis) ins(%x : $values) outs(%x : $values) -> $values
  bufferization.materialize_in_destination %y in writable %output : ($values, $T1) -> ()
  return
}
