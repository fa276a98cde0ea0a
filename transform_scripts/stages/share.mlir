module attributes {transform.with_named_sequence} {
  // A model repeats its layers. Each distinct kernel becomes one function, so that the later stages
  // compile it once, and kernels pass their scratch buffers on.
  transform.named_sequence @share_among_kernels(%module: !transform.any_op {transform.readonly}) {
    %long = transform.whittle.find ["HasManyKernels"] in %module
    transform.whittle.apply ["share/fills"] to %long
    transform.whittle.apply ["share", "!share/fills"] to %long
    %joined = transform.whittle.find ["IsOutlinedRegion"] in %module
    transform.whittle.apply [] to %joined {canonicalize}
    transform.whittle.end_stage "share_among_kernels" leaves_no ["IsUnsharedKernel"] in %long
    transform.yield
  }
}
