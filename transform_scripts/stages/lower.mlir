module attributes {transform.with_named_sequence} {
  // Leaves only loads and stores of scalars and of 1-D vectors, and only arithmetic that is
  // elementwise or reduces a 1-D vector.
  transform.named_sequence @lower_transfers(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["lower/vectors", "lower/positions", "simplify/hide"] to %module
    transform.whittle.passes ["scf-forall-to-for", "lower-affine"] on %module
    transform.apply_patterns to %module {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.vector.lower_contraction lowering_strategy = outerproduct
      transform.apply_patterns.vector.lower_outerproduct
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerparallel
      transform.apply_patterns.vector.lower_scan
      transform.apply_patterns.vector.lower_gather
      transform.apply_patterns.vector.transfer_permutation_patterns
    } : !transform.any_op
    transform.whittle.passes ["convert-vector-to-scf{full-unroll}", "lower-affine"] on %module
    transform.apply_patterns to %module {
      transform.apply_patterns.vector.materialize_masks
      transform.apply_patterns.vector.lower_transfer max_transfer_rank = 1
    } : !transform.any_op
    transform.whittle.apply ["simplify/masks"] to %module
    transform.yield
  }

  transform.named_sequence @lower_to_llvm(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["math/functions"] to %module
    transform.whittle.passes ["convert-math-to-funcs"] on %module
    transform.whittle.apply ["lower/classes"] to %module
    transform.whittle.apply ["lower/math"] to %module
    transform.whittle.passes ["convert-math-to-libm"] on %module
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.whittle.passes ["memref-expand", "expand-strided-metadata", "lower-affine",
                              "convert-scf-to-cf", "convert-vector-to-llvm", "convert-to-llvm",
                              "reconcile-unrealized-casts"] on %module
    transform.yield
  }
}
