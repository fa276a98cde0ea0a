func.func @read_through_block(%base: $T0, %padding: $T1, %mask: $T2, $[block: %i$index: index]) -> $R0 {
  %c0 = arith.constant 0 : index
  %wanted = vector.shape_cast %mask : $T2 to vector<$[block; ${item}x] i1>
  %read = vector.transfer_read %base[$[block: %i$index]], %padding, %wanted : $T0, vector<$[block; ${item}x] $E0>
  %empty = tensor.empty() : tensor<$[block; ${item}x] $E0>
  %copy = vector.transfer_write %read, %empty[$[block: %c0]]
      : vector<$[block; ${item}x] $E0>, tensor<$[block; ${item}x] $E0>
  %value = vector.transfer_read %copy[$[block: %c0]], %padding {permutation_map = $order, in_bounds = [$[inner: true]]}
      : tensor<$[block; ${item}x] $E0>, $R0
  return %value : $R0
}

// `gives` is 1 for a tensor, and 0 for a buffer.
func.func @write_block(%value: $T0, %base: $T1, %mask: $T2, $[block: %i$index: index]) -> ($[gives: $T1]) {
  %sorted = vector.transpose %value, [$turn] : $T0 to vector<$[sorted; ${item}x] $E0>
  %block = vector.shape_cast %sorted : vector<$[sorted; ${item}x] $E0> to vector<$[block; ${item}x] $E0>
  %wanted = vector.shape_cast %mask : $T2 to vector<$[block; ${item}x] i1>
  $[gives; %written =] vector.transfer_write %block, %base[$[block: %i$index]], %wanted
      : vector<$[block; ${item}x] $E0>, $T1
  return $[gives; %written : $T1]
}

func.func @times_last_stride(%buffer: $T0, %offsets0: $T1) -> $places {
  %base, %offset, %sizes:$rank, %strides:$rank = memref.extract_strided_metadata %buffer
      : $T0 -> memref<$E0>, index, $[rank: index, index]
  $[narrow; %offsets1 = arith.index_cast %offsets0 : $T1 to $places]
  %stride = vector.broadcast %strides#${rank - 1} : index to $places
  %distances = arith.muli %offsets$narrow, %stride : $places
  return %distances : $places
}
