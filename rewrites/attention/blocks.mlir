// One loop runs over all heads and blocks, so that threads can share it evenly. Rows change fastest,
// so a head's keys stay in the cache.
func.func @copy_by_blocks(%whole: $T0, %empty: $T1) -> $T0 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  $[rank;
  %axis$item = arith.constant $item : index
  %size$item = tensor.dim %empty, %axis$item : $T1
  ]
  %blocks = affine.apply affine_map<()[rows] -> (rows ceildiv $block)>()[%size$axis]
  %span0 = affine.apply affine_map<()[n] -> (n)>()[%blocks]
  $[heads;
  %span${index + 1} = affine.apply affine_map<()[inner, n] -> (inner * n)>()[%span$index, %size$item]
  ]
  %copy = scf.forall (%i) in (%span${rank - 2}) shared_outs(%result = %empty) -> $T0 {
    %offset$axis = affine.apply affine_map<(i)[blocks] -> ((i mod blocks) * $block)>(%i)[%blocks]
    %count$axis = affine.min affine_map<(first)[rows] -> ($block, rows - first * $is_ragged)>(%offset$axis)[%size$axis]
    $[heads;
    %offset$item = affine.apply affine_map<(i)[inner, n] -> ((i floordiv inner) mod n)>(%i)[%span$index, %size$item]
    %count$item = arith.constant 1 : index
    ]
    %offset${rank - 1} = arith.constant 0 : index
    %count${rank - 1} = affine.apply affine_map<()[n] -> (n)>()[%size${rank - 1}]
    %part = tensor.extract_slice %whole[$[rank: %offset$item]] [$[rank: %count$item]] [$[rank: 1]]
        : $T0 to tensor<$[rank; ?x]$E0>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %result[$[rank: %offset$item]] [$[rank: %count$item]] [$[rank: 1]]
          : tensor<$[rank; ?x]$E0> into $T0
    }
  } {whittle.blocks = $varying}
  return %copy : $T0
}
