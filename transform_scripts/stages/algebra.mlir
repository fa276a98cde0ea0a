module attributes {transform.with_named_sequence} {
  // Runs before @prepare, while arithmetic on whole tensors is still one op after another. The
  // rules must see across calls, and conversions as they are written.
  transform.named_sequence @simplify_algebra(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/hide", "simplify/division"] to %module
    transform.whittle.passes ["inline{default-pipeline=''}"] on %module
    transform.whittle.apply ["simplify/reveal", "algebra"] to %module
    transform.whittle.end_stage "simplify_algebra" leaves_no ["IsHiddenOp"] in %module
    transform.yield
  }
}
