module attributes {transform.with_named_sequence} {
  // Tensors become buffers, each freed after its last use.
  transform.named_sequence @bufferize(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.passes [
      "eliminate-empty-tensors",
      "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}",
      "canonicalize", "cse", "canonicalize", "buffer-deallocation-pipeline",
      "convert-bufferization-to-memref"] on %module
    transform.yield
  }
}
