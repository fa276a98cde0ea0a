module attributes {transform.with_named_sequence} {
  // For `bench --profile`: each kernel says when it starts and when it ends.
  transform.named_sequence @profile_kernels(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.when ["profile"] {
      transform.whittle.apply ["kernels/profile"] to %module
      transform.whittle.end_stage "profile_kernels" leaves_no ["kernels/profile"] in %module
    }
    transform.yield
  }
}
