func.func @expanded_view(%source: $T0, $[dynamic: %size$item: index]) -> $R0 {
  %base, %offset, %old_sizes:$source_rank, %old_strides:$source_rank = memref.extract_strided_metadata %source
      : $T0 -> memref<$E0>, index, $[source_rank: index, index]
  $[shape; %listed$index = arith.constant $item : index]
  $[fixed; %size$item = affine.apply affine_map<(n) -> (n)>(%listed$item)]
  $[is_last; %is_last$index = arith.constant $item : i1]
  $[owners; %of_group$index = affine.apply affine_map<(n) -> (n)>(%old_strides#$item)]
  %span$rank = arith.constant 1 : index
  $[rank;
    %stride${rank - 1 - item} = arith.select %is_last${rank - 1 - item}, %of_group${rank - 1 - item},
        %span${rank - item} : index
    %span${rank - 1 - item} = arith.muli %stride${rank - 1 - item}, %size${rank - 1 - item} : index]
  %view = memref.reinterpret_cast %base to offset: [%offset], sizes: [$[rank: %size$item]],
      strides: [$[rank: %stride$item]]
      : memref<$E0> to memref<$[rank; ?x] $E0, strided<[$[rank: ?]], offset: ?>>
  %result = memref.cast %view : memref<$[rank; ?x] $E0, strided<[$[rank: ?]], offset: ?>> to $R0
  return %result : $R0
}

func.func @collapse_nothing(%x: $T0) -> $R0 {
  $[rank;
    %axis$item = arith.constant $item : index
    %size$item = tensor.dim %x, %axis$item : $T0]
  %empty = tensor.empty($[rank: %size$item]) : tensor<$[rank; ?x] $E0>
  %flat = tensor.collapse_shape %empty $groups : tensor<$[rank; ?x] $E0> into tensor<$[kept; ?x] $E0>
  %result = tensor.cast %flat : tensor<$[kept; ?x] $E0> to $R0
  return %result : $R0
}
