module attributes {transform.with_named_sequence} {
  // Leaves plain loops and arithmetic in place of the linalg and whittle ops that no tuned stage took.
  transform.named_sequence @expand_leftovers(%module: !transform.any_op {transform.readonly}) {
    %kernels = transform.structured.match interface{LinalgOp} in %module
        : (!transform.any_op) -> !transform.any_op
    %loops = transform.structured.convert_to_loops %kernels : (!transform.any_op) -> !transform.any_op
    transform.include @expand_vector_ops failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.end_stage "expand_leftovers" leaves_no ["IsLinalgOp", "IsOwnVectorOp"] in %module
    transform.yield
  }

  // Leaves only loads and stores of scalars and of 1-D vectors, and only arithmetic that is
  // elementwise or reduces a 1-D vector.
  transform.named_sequence @lower_transfers(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["lower/vectors", "lower/positions", "GatherAcrossStride", "ScatterAcrossStride",
                             "simplify/hide"] to %module
    transform.whittle.passes ["scf-forall-to-for", "lower-affine"] on %module
    transform.whittle.apply [] to %module with {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.vector.lower_contraction lowering_strategy = outerproduct
      transform.apply_patterns.vector.lower_outerproduct
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerparallel
      transform.apply_patterns.vector.lower_scan
      transform.apply_patterns.vector.lower_gather
      transform.apply_patterns.vector.transfer_permutation_patterns
    }
    transform.whittle.apply ["FenceUnrolledRead"] to %module
    transform.whittle.passes ["convert-vector-to-scf{full-unroll}", "lower-affine"] on %module
    transform.whittle.apply ["RemoveFence"] to %module with {
      transform.apply_patterns.vector.materialize_masks
      transform.apply_patterns.vector.lower_transfer max_transfer_rank = 1
    }
    transform.whittle.apply ["simplify/masks"] to %module
    transform.whittle.end_stage "lower_transfers" leaves_no ["IsWideVectorOp"] in %module
    transform.yield
  }

  transform.named_sequence @lower_to_llvm(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["math/functions", "ComputeMissingFmaInF64"] to %module
    transform.whittle.passes ["convert-math-to-funcs"] on %module
    transform.whittle.apply ["lower/classes"] to %module
    transform.whittle.apply ["lower/math"] to %module
    transform.whittle.passes ["convert-math-to-libm"] on %module
    transform.whittle.apply ["simplify/reveal", "check/division", "lower/stack", "FreeAfterLastUse"] to %module
    transform.whittle.apply ["check/unmark"] to %module
    transform.whittle.passes ["memref-expand", "expand-strided-metadata", "lower-affine",
                              "convert-scf-to-cf", "convert-vector-to-llvm", "convert-to-llvm",
                              "reconcile-unrealized-casts"] on %module
    transform.whittle.end_stage "lower_to_llvm" leaves_no ["IsHiddenOp"] in %module
    transform.yield
  }
}
