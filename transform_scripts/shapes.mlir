// The driver runs this on a copy of a function that returns the sizes of the original's dynamic
// results. It traces each size back to the arguments, so that the caller can allocate first.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    // Tracing comes before all that finds other names for a size, so that equal branches stay equal.
    transform.whittle.apply ["SpellOutAmbiguousSubview", "TraceSize"] to %module
    transform.include @convert_to_linalg failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.passes ["symbol-dce"] on %module
    transform.whittle.apply ["TraceSize"] to %module
    transform.whittle.apply ["check/trace"] to %module {canonicalize, cse}
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.yield
  }
}
