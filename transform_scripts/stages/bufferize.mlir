module attributes {transform.with_named_sequence} {
  // Tensors become buffers, each freed after its last use. Results are computed where they belong, and
  // no linalg op that is left writes to what it reads elsewhere.
  transform.named_sequence @bufferize(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["lower/aliases"] to %module
    %overlapping = transform.whittle.find ["IsOverlappingKernel"] in %module
    %loops = transform.structured.convert_to_loops %overlapping : (!transform.any_op) -> !transform.any_op
    transform.whittle.apply ["MarkResultBuffer"] to %module
    transform.include @make_buffers failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["lower/results"] to %module {canonicalize, cse}
    transform.include @free_buffers failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.end_stage "bufferize" leaves_no ["IsTensorOp"] in %module
    transform.yield
  }

  // Leaves no tensor.
  transform.named_sequence @make_buffers(%module: !transform.any_op {transform.readonly}) {
    %frees = transform.structured.match ops{["memref.dealloc", "memref.realloc"]} in %module
        : (!transform.any_op) -> !transform.any_op
    %manual = transform.get_parent_op %frees {op_name = "builtin.module", deduplicate}
        : (!transform.any_op) -> !transform.any_op
    transform.whittle.passes ["expand-realloc"] on %manual
    transform.whittle.apply ["lower/owners"] to %manual

    transform.whittle.apply ["ReadMaskedBlockFirst", "WriteMaskedBlock", "CollapseNothing",
                             "ExpandIntoNothing", "DropEmptyLastPart", "ConcatenateNothing", "lower/subviews"] to %module
    transform.whittle.apply ["lower/inits"] to %module
    transform.whittle.passes [
      "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}"
    ] on %module
    transform.whittle.retype [] as [] in %module {one_memory}
    // The loops and accesses that a program wrote itself may have attributes of any name.
    transform.whittle.drop_marks in %module
    transform.whittle.end_stage "make_buffers" leaves_no ["IsTensorOp"] in %module
    transform.yield
  }

  // Leaves every buffer freed, and every copy a linalg op.
  transform.named_sequence @free_buffers(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["lower/buffers"] to %module
    %owners = transform.whittle.find ["HasUnclaimedBuffer"] in %module
    transform.whittle.passes ["lift-cf-to-scf", "ownership-based-buffer-deallocation"] on %owners
    transform.whittle.apply [] to %owners {canonicalize}
    // The simplification folds every op after it has analysed aliases, and then reads the ops that it
    // erased. So fold them first, with no pattern.
    transform.whittle.passes ["canonicalize{enable-patterns=none}", "buffer-deallocation-simplification"]
        on %owners
    transform.whittle.passes ["bufferization-lower-deallocations", "convert-bufferization-to-memref"]
        on %module
    %expanding = transform.whittle.find ["HasDynamicExpansion"] in %module
    transform.whittle.apply ["ExpandCopy", "lower/views"] to %module
    // This puts the strides that are constants back into the views' types, where a kernel can see them.
    transform.whittle.apply [] to %expanding {canonicalize}
    transform.whittle.end_stage "free_buffers" leaves_no ["IsTensorOp"] in %module
    transform.yield
  }
}
