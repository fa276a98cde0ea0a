// One loop runs over all heads and blocks, so that threads can share it evenly. Rows change fastest,
// so a head's keys stay in the cache. The divisions are not affine, since upstream's patterns would
// copy them into every address and bound, and can then undo each other for ever.
func.func @copy_by_blocks(%whole: $T0, %empty: $T1) -> $T0 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  $[rank;
  %axis$item = arith.constant $item : index
  %size$item = tensor.dim %empty, %axis$item : $T1
  ]
  %span0 = affine.apply affine_map<()[rows] -> (rows ceildiv $block)>()[%size$axis]
  $[heads;
  %span${index + 1} = arith.muli %span$index, %size$item : index
  ]
  %copy = scf.forall (%i) in (%span$head_count) shared_outs(%result = %empty) -> $T0 {
    %rest0, %number = "template.divide_position"(%i, %span0) : (index, index) -> (index, index)
    %offset$axis = affine.apply affine_map<(b) -> (b * $step)>(%number)
    %count$axis = affine.min affine_map<(first)[rows] -> ($block, rows - first * $is_ragged)>(%offset$axis)[%size$axis]
    $[heads;
    %rest${index + 1}, %offset$item = "template.divide_position"(%rest$index, %size$item) : (index, index) -> (index, index)
    %count$item = arith.constant 1 : index
    ]
    $[whole_axes;
    %offset$item = arith.constant 0 : index
    %count$item = affine.apply affine_map<()[n] -> (n)>()[%size$item]
    ]
    %part = tensor.extract_slice %whole[$[rank: %offset$item]] [$[rank: %count$item]] [$[rank: 1]]
        : $T0 to tensor<$[rank; ?x]$E0>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %result[$[rank: %offset$item]] [$[rank: %count$item]] [$[rank: 1]]
          : tensor<$[rank; ?x]$E0> into $T0
    }
  } {whittle.blocks = $varying}
  return %copy : $T0
}

// The size is never 0 where this runs. The maximum shows that, so that no check is made.
func.func @divide_position(%position: index, %size: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %divisor = arith.maxsi %size, %c1 : index
  %quotient = arith.divui %position, %divisor : index
  %taken = arith.muli %quotient, %divisor : index
  %remainder = arith.subi %position, %taken : index
  return %quotient, %remainder : index, index
}
