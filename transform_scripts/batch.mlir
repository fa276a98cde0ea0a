// Run by the Python package, to ask how many tokens of a prompt a language model should read at once.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    %tokens = transform.whittle.param "prompt_batch" : !transform.param<i64>
    transform.annotate %module "whittle.prompt_batch" = %tokens : !transform.any_op, !transform.param<i64>
    transform.yield
  }
}
