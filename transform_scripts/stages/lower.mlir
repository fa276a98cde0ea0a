module attributes {transform.with_named_sequence} {
  // Leaves only loads and stores of scalars and of 1-D vectors.
  transform.named_sequence @lower_transfers(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.passes ["lower-affine", "func.func(lower-vector-mask)",
                              "func.func(lower-vector-multi-reduction)",
                              "convert-vector-to-scf{full-unroll}"] on %module
    transform.yield
  }

  transform.named_sequence @lower_to_llvm(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.passes ["expand-strided-metadata", "lower-affine", "convert-scf-to-cf",
                              "convert-vector-to-llvm", "convert-to-llvm",
                              "reconcile-unrealized-casts"] on %module
    transform.yield
  }
}
