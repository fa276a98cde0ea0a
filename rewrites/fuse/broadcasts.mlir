// An item of $along is a loop, or $count for an axis of size one. The branch folds away once the sizes
// are seen to be the same values.
func.func @broadcast_part(%source: $T0, %init: $T1) -> $T1 {
  $[count;
  %loop$item = arith.constant $item : index
  %size$item = tensor.dim %init, %loop$item : $T1
  ]
  %size$count = arith.constant 1 : index
  %same0 = arith.constant true
  $[along;
  %axis$index = arith.constant $index : index
  %own$index = tensor.dim %source, %axis$index : $T0
  %fits$index = arith.cmpi eq, %own$index, %size$item : index
  %same${index + 1} = arith.andi %same$index, %fits$index : i1
  ]
  %part = scf.if %same$rank -> $T0 {
    scf.yield %source : $T0
  } else {
    %slice = tensor.extract_slice %source[$[rank: 0]] [$[along: %size$item]] [$[rank: 1]] : $T0 to tensor<$[rank; ?x]$E0>
    %typed = tensor.cast %slice : tensor<$[rank; ?x]$E0> to $T0
    scf.yield %typed : $T0
  }
  %copy = linalg.generic {
      indexing_maps = [affine_map<($[count: d$item]) -> ($[along: d${item mod count} * ${1 - item floordiv count}])>,
                       affine_map<($[count: d$item]) -> ($[count: d$item])>],
      iterator_types = [$[count: "parallel"]]}
      ins(%part : $T0) outs(%init : $T1) {
  ^bb0(%element: $E0, %old: $E0):
    linalg.yield %element : $E0
  } -> $T1
  return %copy : $T1
}
