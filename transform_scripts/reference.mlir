// The plainest correct pipeline: loops, no fusion, no vectors, no threads.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @check_sizes failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @prepare failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @bufferize failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.passes ["convert-linalg-to-loops"] on %module
    transform.include @expand_vector_ops failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @lower_transfers failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @expand_narrow_types failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @lower_to_llvm failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
