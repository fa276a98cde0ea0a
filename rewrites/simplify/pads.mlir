// The amounts are numbered through the low ones and then the high ones.
func.func @crop_and_pad(%x: $T0, %padding: $T1, $[given; %amount$item: index,] $[rank: %old$item: index])
    -> $R0 {
  %c0 = arith.constant 0 : index
  $[amounts; %listed$index = arith.constant $item : index]
  $[fixed; %amount$item = arith.addi %listed$item, %c0 : index]
  $[rank;
    %axis$item = arith.constant $item : index
    %length$item = tensor.dim %x, %axis$item : $T0
    %to_end$item = arith.addi %length$item, %amount$item : index
    %size$item = arith.addi %to_end$item, %amount${rank + item} : index
    %valid$item = arith.cmpi sge, %size$item, %c0 : index
    cf.assert %valid$item, "this pad crops more than there is"
    %cropped$item = arith.subi %c0, %amount$item : index
    %skipped$item = affine.max affine_map<(n) -> (n, 0)>(%cropped$item)
    %from$item = arith.minsi %skipped$item, %length$item : index
    %added$item = affine.max affine_map<(n) -> (n, 0)>(%amount$item)
    %to$item = arith.minsi %added$item, %size$item : index
    %count$item = affine.min affine_map<(length, from, size, to) -> (length - from, size - to)>
        (%length$item, %from$item, %size$item, %to$item)]
  $[shape; %stated$index = arith.constant $item : index]
  $[stated;
    %agrees$item = arith.cmpi eq, %size$item, %stated$item : index
    cf.assert %agrees$item, "this pad's amounts do not give the size of its result"]
  %all = tensor.generate $[rank: %size$item] {
  ^bb0($[rank: %i$item: index]):
    %value = "template.at"(%padding, $[rank: %old$item, %i$item]) : ($T1, $[rank: index, index]) -> $T1
    tensor.yield %value : $T1
  } : tensor<$[rank; ?x] $E0>
  %kept = tensor.extract_slice %x[$[rank: %from$item]] [$[rank: %count$item]] [$[rank: 1]]
      : $T0 to tensor<$[rank; ?x] $E0>
  %padded = tensor.insert_slice %kept into %all[$[rank: %to$item]] [$[rank: %count$item]] [$[rank: 1]]
      : tensor<$[rank; ?x] $E0> into tensor<$[rank; ?x] $E0>
  %result = tensor.cast %padded : tensor<$[rank; ?x] $E0> to $R0
  return %result : $R0
}
