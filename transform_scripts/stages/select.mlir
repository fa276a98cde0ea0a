module attributes {transform.with_named_sequence} {
  // Instructions first, then portable code for all that they left.
  transform.named_sequence @select_instructions(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.when ["x86_64"] {
      transform.include @select_for_x86 failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["aarch64"] {
      transform.include @select_for_arm failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.include @expand_vector_ops failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["loops/annotate"] to %module
    transform.whittle.observe ["explain/instructions"] in %module
    transform.whittle.end_stage "select_instructions" leaves_no ["IsOwnVectorOp"] in %module
    transform.yield
  }

  transform.named_sequence @select_for_x86(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.when ["amx-int8"] {
      transform.whittle.apply ["x86/tile_shapes"] to %module
    }
    transform.whittle.apply ["x86/neighbours", "FoldShuffleOfShuffle"] to %module
    transform.whittle.apply ["ChainDots"] to %module
    transform.whittle.apply ["AddDotToAllRowsFirst", "HoistRegisterSlot"] to %module
    transform.whittle.apply ["SelectDotAndAdd", "HalveDotAndAdd"] to %module
    transform.whittle.apply ["x86/quads", "ChainDots", "HalveDotAndAdd", "HalveDotOfQuads"] to %module
    transform.whittle.apply ["x86/bf16", "HalvePairFma"] to %module
    transform.whittle.apply ["x86/pairs", "HalveRunsOfDot", "vector/fma"] to %module {canonicalize}
    transform.whittle.apply ["ChainDots"] to %module
    transform.whittle.apply ["AddDotToAllRowsFirst", "HoistRegisterSlot"] to %module
    transform.whittle.apply ["x86/dot", "x86/lookup", "vector/tables", "HalveDot", "HalveAddPairs",
                             "HalveFloatTable", "HalveLookup", "FoldShuffleOfShuffle"] to %module
    transform.yield
  }

  transform.named_sequence @select_for_arm(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["arm/signs", "FoldShuffleOfShuffle"] to %module
    transform.whittle.apply ["arm/tiles", "MoveRepeatedWordRight"] to %module {cse}
    transform.include @select_arm_dots failures(propagate) (%module) : (!transform.any_op) -> ()
    // What is left has runs too long for any instruction.
    transform.whittle.apply ["HalveRunsOfDot"] to %module
    transform.include @select_arm_dots failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["SelectNeonPairFma", "HalvePairFma", "vector/fma"] to %module {canonicalize}
    transform.whittle.apply ["arm/lookup", "vector/tables", "HalveLookup", "FoldShuffleOfShuffle"] to %module
    transform.yield
  }

  transform.named_sequence @select_arm_dots(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["ChainDots"] to %module
    transform.whittle.apply ["SelectSquareAndAdd", "SelectNeonDotAndAdd", "HalveDotAndAdd",
                             "FoldShuffleOfShuffle"] to %module
    transform.whittle.apply ["SelectSquare", "SelectNeonDot", "arm/long", "HalveDotOfQuads",
                             "FoldShuffleOfShuffle"] to %module
    transform.yield
  }

  // Runs once sub-byte vectors have become shuffles of bytes.
  transform.named_sequence @regroup_shuffles(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["vector/halves", "FoldShuffleOfShuffle", "FoldShuffleOfBroadcast"] to %module
    transform.whittle.apply ["vector/shuffles", "x86/masks"] to %module
    transform.whittle.end_stage "regroup_shuffles" leaves_no ["IsNarrowFloatOp"] in %module
    transform.yield
  }

  // Leaves no op of the whittle dialect that works on vectors.
  transform.named_sequence @expand_vector_ops(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["vector/unselected", "vector/portable", "vector/serial"] to %module
    transform.whittle.end_stage "expand_vector_ops" leaves_no ["IsOwnVectorOp"] in %module
    transform.yield
  }
}
