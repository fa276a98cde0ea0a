module attributes {transform.with_named_sequence} {
  // Leaves scalar loops over flat buffers, with each sum in a register.
  transform.named_sequence @lower_to_loops(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["LowerFilledReductionToLoops"] to %module
    transform.whittle.apply ["loops/lower"] to %module
    transform.whittle.apply ["quantized/fields"] to %module
    transform.whittle.passes ["convert-linalg-to-loops", "expand-strided-metadata",
                              "loop-invariant-code-motion"] on %module
    transform.whittle.apply ["simplify/reveal", "loops/indices", "loops/nests", "loops/order",
                             "loops/windows"] to %module {canonicalize, cse}
    transform.whittle.apply ["loops/products"] to %module {canonicalize}
    transform.yield
  }

  // Tiles the products that have many rows, and computes once what their loops reuse.
  // Nothing here canonicalizes, since that would remove the loops that run only once.
  transform.named_sequence @tile_products(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/contract", "loops/panels"] to %module {cse}
    transform.whittle.apply ["PrecomputeForAllRows", "PrecomputeForFewRows", "PackLaneOperand"]
        to %module {cse}
    transform.whittle.apply ["loops/tiles"] to %module {cse}
    transform.whittle.apply ["PackRowOperand"] to %module
    transform.whittle.apply ["loops/edges", "loops/groups"] to %module
    transform.whittle.apply ["NarrowPrecomputedLoad"] to %module {canonicalize, cse}
    transform.yield
  }

  // Leaves 1-D vectors of the target's width, and several rows' sums in flight at once.
  transform.named_sequence @vectorize(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/vectorize", "loops/squares", "HoistTripCount"] to %module {canonicalize}
    transform.whittle.apply ["vector/lanes"] to %module {canonicalize, cse}
    transform.whittle.apply ["SumColumnsInSlabs"] to %module {canonicalize}
    transform.whittle.apply ["HoistPrecomputedLoad"] to %module
    transform.whittle.apply ["loops/outer", "SplitPassByRegisterOfCodes", "SplitLoopAcrossLanes"]
        to %module {canonicalize}
    transform.whittle.apply ["vector/lanes"] to %module {cse}
    transform.whittle.apply ["loops/jam"] to %module {canonicalize, cse}
    transform.whittle.apply ["loops/prefetch"] to %module
    transform.yield
  }

  // Widens the loops that came with vectors of their own, once those are plain loads and stores.
  transform.named_sequence @widen_vector_loops(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/overlap"] to %module
    transform.whittle.apply ["vector/lanes"] to %module
    transform.whittle.apply ["vector/serial"] to %module
    transform.yield
  }

  transform.named_sequence @thread(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["loops/threads"] to %module
    transform.whittle.apply ["loops/scratch"] to %module
    transform.yield
  }
}
