// The driver runs this on a copy of a function that returns the sizes of the original's dynamic
// results. It traces each size back to the arguments, so that the caller can allocate first.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/hide"] to %module
    transform.whittle.passes ["inline", "symbol-dce", "convert-elementwise-to-linalg"] on %module
    %functions = transform.structured.match ops{["func.func"]} in %module
      : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %functions {
      transform.apply_patterns.canonicalization
      transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.yield
  }
}
