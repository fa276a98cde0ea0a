// The stages of `cpu` that end in linalg ops on buffers.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @prepare failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @form_dispatches failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @fuse_dispatches failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @bufferize failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
