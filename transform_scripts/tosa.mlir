// TOSA, through upstream's conversions and then `cpu`. Converting first lets the size checks and the
// algebra see the linalg ops that come of it.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @convert_imports failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @compile_for_cpu failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
