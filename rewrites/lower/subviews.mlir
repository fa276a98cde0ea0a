// The numbers are counted through the offsets, the sizes and then the steps.
func.func @strided_view(%source: $T0 $[given; , %number$item: index]) -> $R0 {
  %base, %offset0, %sizes:$rank, %strides:$rank = memref.extract_strided_metadata %source
      : $T0 -> memref<$E0>, index, $[rank: index, index]
  $[numbers; %listed$index = arith.constant $item : index]
  $[fixed; %number$item = affine.apply affine_map<(n) -> (n)>(%listed$item)]
  $[rank;
    %skipped$item = arith.muli %number$item, %strides#$item : index
    %offset${item + 1} = arith.addi %offset$item, %skipped$item : index
    %stride$item = arith.muli %number${2 * rank + item}, %strides#$item : index]
  %view = memref.reinterpret_cast %base to offset: [%offset$rank], sizes: [$[kept: %number${rank + item}]],
      strides: [$[kept: %stride$item]] {whittle.loose}
      : memref<$E0> to memref<$[kept; ?x] $E0, strided<[$[kept: ?]], offset: ?>>
  %result = memref.cast %view : memref<$[kept; ?x] $E0, strided<[$[kept: ?]], offset: ?>> to $R0
  return %result : $R0
}

func.func @long_sizes(%x: $T0) -> ($[given: index]) {
  $[given;
    %axis$item = arith.constant $item : index
    %size$item = tensor.dim %x, %axis$item : $T0]
  "func.return"($[given: %size$item]) : ($[given: index]) -> ()
}

// Only its type is used.
func.func @dynamic_tensor(%x: $T0) -> tensor<$[given; ?x] $E0> {
  %any = ub.poison : tensor<$[given; ?x] $E0>
  return %any : tensor<$[given; ?x] $E0>
}
