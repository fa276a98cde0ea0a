func.func @turn_axes(%x: $T0) -> $R0 {
  %empty = tensor.empty() : $R0
  %turned = linalg.transpose ins(%x : $T0) outs(%empty : $R0) permutation = [$order]
  return %turned : $R0
}

func.func @pad_evenly(%x: $T0, %padding: $T1) -> $R0 {
  %padded = tensor.pad %x low[$low] high[$high] {
  ^bb0(%b: index, %y: index, %z: index, %c: index):
    tensor.yield %padding : $T1
  } : $T0 to $R0
  return %padded : $R0
}

func.func @slide_window(%x: $T0, %window: $T1, %init: $T2) -> $T2 {
  %result = $name {strides = dense<[$strides]> : tensor<2xi64>, dilations = dense<[$dilations]> : tensor<2xi64>}
      ins(%x, %window : $T0, $T1) outs(%init : $T2) -> $T2
  return %result : $T2
}
