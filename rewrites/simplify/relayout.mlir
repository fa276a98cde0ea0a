func.func @pack(%source: $T0, %dest: $T1, %padding: $T2) -> $T1 {
  %packed = linalg.map outs(%dest : $T1) (%unused: $E1) {
    $[order; %outer$item = linalg.index $index : index]
    $[whole; %i$item = affine.apply affine_map<(i) -> (i)>(%outer$item)]
    %fits0 = arith.constant true
    $[tiled;
      %axis$index = arith.constant $item : index
      %tile_axis$index = arith.constant ${rank + index} : index
      %size$index = tensor.dim %source, %axis$index : $T0
      %tile$index = tensor.dim %dest, %tile_axis$index : $T1
      %inner$index = linalg.index ${rank + index} : index
      %start$index = arith.muli %outer$item, %tile$index : index
      %i$item = arith.addi %start$index, %inner$index : index
      %within$index = arith.cmpi ult, %i$item, %size$index : index
      %fits${index + 1} = arith.andi %fits$index, %within$index : i1]
    %value = scf.if %fits$count -> $E0 {
      %element = tensor.extract %source[$[rank: %i$item]] : $T0
      scf.yield %element : $E0
    } else {
      scf.yield %padding : $E0
    }
    linalg.yield %value : $E0
  }
  return %packed : $T1
}

func.func @unpack(%source: $T0, %dest: $T1) -> $T1 {
  %unpacked = linalg.map outs(%dest : $T1) (%unused: $E1) {
    $[whole; %outer$item = linalg.index $item : index]
    $[tiled;
      %tile_axis$index = arith.constant ${rank + index} : index
      %tile$index = tensor.dim %source, %tile_axis$index : $T0
      %whole$index = linalg.index $item : index
      %outer$item = arith.divui %whole$index, %tile$index : index
      %i${rank + index} = arith.remui %whole$index, %tile$index : index]
    $[order; %i$index = affine.apply affine_map<(i) -> (i)>(%outer$item)]
    %element = tensor.extract %source[$[packed_rank: %i$item]] : $T0
    linalg.yield %element : $E0
  }
  return %unpacked : $T1
}

// %r names a position among the slices, and %i one in the whole.
func.func @gather(%source: $T0, %coordinates: $T1) -> $R0 {
  $[batch;
    %batch_axis$item = arith.constant $item : index
    %size$item = tensor.dim %coordinates, %batch_axis$item : $T1]
  $[others;
    %axis$item = arith.constant $item : index
    %other$index = tensor.dim %source, %axis$item : $T0]
  $[places; %size$item = affine.apply affine_map<(i) -> (i)>(%other$index)]
  %gathered = tensor.generate $[dynamic: %size$item] {
  ^bb0($[result_rank: %r$item: index]):
    $[indexed;
      %which$index = arith.constant $index : index
      %i$item = tensor.extract %coordinates[$[batch; %r$item,] %which$index] : $T1]
    $[places; %kept$index = affine.apply affine_map<(i) -> (i)>(%r$item)]
    $[others; %i$item = affine.apply affine_map<(i) -> (i)>(%kept$index)]
    %element = tensor.extract %source[$[rank: %i$item]] : $T0
    tensor.yield %element : $E0
  } : $R0
  return %gathered : $R0
}

func.func @scatter(%slices: $T0, %dest: $T1, %coordinates: $T2) -> $T1 {
  $[slices_rank;
    %axis$item = arith.constant $item : index
    %size$item = tensor.dim %slices, %axis$item : $T0]
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %whole0 = tensor.cast %dest : $T1 to $T1
  $[slices_rank;
    %done$item = scf.for %r$item = %zero to %size$item step %one
        iter_args(%whole${item + 1} = %whole$item) -> $T1 {]
  $[indexed;
    %which$index = arith.constant $index : index
    %i$item = tensor.extract %coordinates[$[batch; %r$item,] %which$index] : $T2]
  $[places; %kept$index = affine.apply affine_map<(i) -> (i)>(%r$item)]
  $[others; %i$item = affine.apply affine_map<(i) -> (i)>(%kept$index)]
  %element = tensor.extract %slices[$[slices_rank: %r$item]] : $T0
  %done$slices_rank = tensor.insert %element into %whole$slices_rank[$[rank: %i$item]] : $T1
  $[slices_rank; scf.yield %done${slices_rank - item} : $T1 }]
  return %done0 : $T1
}

func.func @reshape(%x: $T0) -> $R0 {
  %flat = tensor.collapse_shape %x [[$[rank: $item]]] : $T0 into tensor<${total}x$E0>
  %shaped = tensor.expand_shape %flat [[$[shape: $index]]] output_shape [$shape]
      : tensor<${total}x$E0> into $R0
  return %shaped : $R0
}
