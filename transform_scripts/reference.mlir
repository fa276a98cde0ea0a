// The plainest correct pipeline: loops, with no fusion, vectors, threads or shortcuts.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.plainly {
      transform.include @check_sizes failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @prepare failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @make_buffers failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @free_buffers failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @expand_leftovers failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @lower_transfers failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @compute_narrow_plainly failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @store_narrow_types failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @lower_to_llvm failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.yield
  }
}
