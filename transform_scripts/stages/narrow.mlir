module attributes {transform.with_named_sequence} {
  // Leaves only f32, f64 and integers, and only whole bytes in memory.
  transform.named_sequence @expand_narrow_types(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.yield
  }
}
