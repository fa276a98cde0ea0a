module attributes {transform.with_named_sequence} {
  // Tensors become buffers, each freed after its last use. Results are computed where they belong.
  transform.named_sequence @bufferize(%module: !transform.any_op {transform.readonly}) {
    %frees = transform.structured.match ops{["memref.dealloc", "memref.realloc"]} in %module
        : (!transform.any_op) -> !transform.any_op
    %manual = transform.get_parent_op %frees {op_name = "builtin.module", deduplicate}
        : (!transform.any_op) -> !transform.any_op
    transform.whittle.passes ["expand-realloc"] on %manual
    transform.whittle.apply ["lower/owners"] to %manual

    transform.whittle.apply ["lower/inits", "MarkResultBuffer"] to %module
    transform.whittle.passes [
      "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}"
    ] on %module
    transform.whittle.apply ["lower/results"] to %module {canonicalize, cse}
    transform.whittle.apply ["lower/buffers"] to %module

    %owners = transform.whittle.find ["HasUnclaimedBuffer"] in %module
    transform.whittle.passes ["lift-cf-to-scf", "ownership-based-buffer-deallocation", "canonicalize",
                              "buffer-deallocation-simplification"] on %owners
    transform.whittle.passes ["bufferization-lower-deallocations", "convert-bufferization-to-memref"]
        on %module
    transform.whittle.apply ["ExpandCopy"] to %module
    transform.yield
  }
}
