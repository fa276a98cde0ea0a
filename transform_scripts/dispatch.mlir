// Shows which ops are compiled together, as whittle.dispatch regions, and stops there.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @convert_to_linalg failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @form_dispatches failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.yield
  }
}
