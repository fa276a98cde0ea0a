module attributes {transform.with_named_sequence} {
  // Leaves scalar loops in a normal form, with a plan on each sum.
  transform.named_sequence @lower_to_loops(%module: !transform.any_op {transform.readonly}) {
    transform.include @make_loops failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @normalize_decodings failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @plan_kernels failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.end_stage "lower_to_loops" leaves_no ["IsLinalgOp", "IsUnplannedSum"] in %module
    transform.yield
  }

  // Leaves scalar loops over flat buffers, with each sum in a register.
  transform.named_sequence @make_loops(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.drop_marks in %module
    %kernels = transform.structured.match interface{LinalgOp} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.whittle.name %kernels
    transform.whittle.observe ["explain/forms"] in %module
    transform.whittle.apply ["LowerFilledReductionToLoops"] to %module
    transform.whittle.apply ["loops/lower"] to %module
    transform.whittle.apply ["FoldSignOfPosition", "VisitOutputsInOrderOfFields", "quantized/fields"] to %module
    transform.whittle.passes ["convert-linalg-to-loops", "expand-strided-metadata",
                              "loop-invariant-code-motion"] on %module
    transform.whittle.apply ["simplify/reveal", "loops/indices", "loops/nests", "loops/order",
                             "loops/windows"] to %module {canonicalize, cse}
    transform.whittle.apply ["MergeSumsOverRecords", "MergeColumnsOfWords", "loops/nests"]
        to %module {canonicalize, cse}
    transform.whittle.end_stage "make_loops" leaves_no ["IsLinalgOp", "IsHiddenOp"] in %module
    transform.yield
  }

  // Leaves each innermost sum with its kind of kernel and its arithmetic.
  transform.named_sequence @plan_kernels(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/products", "loops/whole_tiles", "kernels/plan"] to %module {canonicalize}
    %refused = transform.whittle.find ["IsPlannedOtherwise"] in %module
    transform.whittle.warn %refused, "this op cannot follow the plan that the script asked for"
    transform.whittle.observe ["explain/plan"] in %module
    transform.whittle.end_stage "plan_kernels" leaves_no ["IsUnplannedSum"] in %module
    transform.yield
  }

  // Tiles the products that have many rows, and computes once what their loops reuse.
  // Nothing here canonicalizes, since that would remove the loops that run only once.
  transform.named_sequence @tile_products(%module: !transform.any_op {transform.readonly}) {
    // The plan is for any sum that a user's rule has built since.
    transform.whittle.apply ["kernels/plan", "loops/contract", "loops/panels",
                             "BlockRowsBesideStoredPanels", "StreamStoredPanels"] to %module {cse}
    transform.whittle.apply ["loops/narrow"] to %module
    transform.whittle.apply ["PrecomputeForAllRows", "PrecomputeForFewRows", "PackLaneOperand",
                             "PackLanePieceInPairs", "PrecomputeForAllPanels"] to %module {cse}
    transform.whittle.when ["amx-int8"] {
      transform.whittle.apply ["x86/dot_tiles"] to %module {cse}
    }
    transform.whittle.apply ["SplitOffRaggedRows"] to %module
    transform.whittle.apply ["loops/tiles"] to %module {cse}
    transform.whittle.apply ["PackRowOperand"] to %module
    transform.whittle.apply ["loops/edges", "loops/groups"] to %module
    transform.whittle.apply ["NarrowPrecomputedLoad", "PackPiecesTogether", "loops/packings"]
        to %module {canonicalize, cse}
    transform.whittle.apply ["loops/units"] to %module
    transform.whittle.when ["amx-bf16"] {
      transform.whittle.apply ["x86/tiles"] to %module {canonicalize, cse}
    }
    transform.whittle.end_stage "tile_products" leaves_no ["IsUntiledBlock"] in %module
    transform.yield
  }

  // Leaves 1-D vectors of the target's width, and several rows' sums in flight at once.
  transform.named_sequence @vectorize(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/extremes", "SumBytesByDots"] to %module
    transform.whittle.apply ["loops/vectorize", "loops/squares", "loops/transposes", "loops/block_sums", "HoistTripCount"]
        to %module {canonicalize}
    transform.include @widen_lanes failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["SumColumnsInSlabs"] to %module {canonicalize}
    transform.whittle.apply ["HoistPrecomputedLoad", "HoistLoadOfWholeSlab"] to %module
    transform.whittle.apply ["loops/outer", "SplitPassByRegisterOfCodes", "SplitLoopAcrossLanes"]
        to %module {canonicalize}
    transform.include @widen_lanes failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["loops/jam"] to %module {canonicalize, cse}
    transform.whittle.apply ["AddProductToAllRowsFirst"] to %module
    transform.whittle.apply ["loops/stored_prefetch"] to %module
    transform.whittle.apply ["loops/prefetch"] to %module
    %slow = transform.whittle.find ["IsLargeScalarProduct"] in %module
    transform.whittle.warn %slow, "this large product is not vectorized; 'whittle explain' says why"
    transform.whittle.observe ["explain/vectors"] in %module
    transform.whittle.end_stage "vectorize" leaves_no ["IsUnpeeledLoop"] in %module
    transform.yield
  }

  // Moves all that it can out of `whittle.lanes`. Indices go last, as addresses may be made of them.
  transform.named_sequence @widen_lanes(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["vector/lanes", "vector/runs", "!WidenIndex", "!WidenComparedIndex"] to %module
    transform.whittle.apply ["vector/lanes", "vector/runs"] to %module {canonicalize, cse}
    transform.yield
  }

  // Widens the loops that came with vectors of their own, once those are plain loads and stores.
  transform.named_sequence @widen_vector_loops(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/overlap"] to %module
    transform.whittle.apply ["vector/lanes"] to %module
    transform.whittle.apply ["vector/serial"] to %module
    transform.whittle.end_stage "widen_vector_loops" leaves_no ["IsOwnVectorOp"] in %module
    transform.yield
  }

  transform.named_sequence @thread(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/threads"] to %module
    transform.whittle.apply ["loops/scratch"] to %module
    transform.whittle.observe ["explain/resources"] in %module
    transform.whittle.end_stage "thread" leaves_no ["IsUnhoistedSlot"] in %module
    transform.yield
  }
}
