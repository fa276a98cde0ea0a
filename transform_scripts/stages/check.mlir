module attributes {transform.with_named_sequence} {
  // Asserts that dynamic sizes agree. It comes first, as upstream's patterns take that for granted.
  transform.named_sequence @check_sizes(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["SpellOutAmbiguousSubview"] to %module
    transform.whittle.apply ["check/sizes"] to %module
    transform.whittle.end_stage "check_sizes" leaves_no ["IsUnguardedKernel"] in %module
    transform.whittle.apply ["check/unmark"] to %module
    transform.yield
  }
}
