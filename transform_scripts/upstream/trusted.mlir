// Which of upstream's rewrites `transform.whittle.apply` may run. The driver runs this script before
// the first rule. What it does not name never runs; docs/upstream.md lists what is known to be wrong.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @trust_folders failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @trust_patterns failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
