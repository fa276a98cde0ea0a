// The driver runs this on a copy of a function that returns the sizes of the original's dynamic
// results. It traces each size back to the arguments, so that the caller can allocate first.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/hide"] to %module
    transform.whittle.passes ["inline{default-pipeline=''}", "symbol-dce",
                              "convert-elementwise-to-linalg"] on %module
    transform.whittle.apply ["check/trace"] to %module {canonicalize}
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.yield
  }
}
