func.func @some_columns(%all: $T0) -> tensor<?x${count}xf32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %all, %c0 : $T0
  %some = tensor.extract_slice %all[0, $first] [%rows, $count] [1, 1] : $T0 to tensor<?x${count}xf32>
  return %some : tensor<?x${count}xf32>
}
