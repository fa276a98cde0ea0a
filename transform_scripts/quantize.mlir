// What --quantize runs, with the format's functions in the program. It leaves linalg on tensors.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @prepare failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @expose_weights failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @quantize_weights failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @evaluate_marked failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.require_none ["IsFailedPacking"] in %module,
        "failed: the format's @unpack must only move bits, and have a place for each bit of a code and its numbers"
    transform.whittle.apply ["DropCheckOfPacking", "weights/gather", "weights/unmark", "simplify/reveal"] to %module
    transform.yield
  }

  // Leaves each product reading its constant operand directly, by rows of whole groups.
  transform.named_sequence @expose_weights(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["weights/mark", "weights/expose"] to %module
    transform.whittle.require_none ["HasMisshapenImportance"] in %module,
        "has weights whose whittle.importance is not one f32 for each term of a sum"
    %decoded = transform.whittle.find ["IsProductWithDecodedWeights"] in %module
    transform.whittle.warn %decoded, "these weights are quantized already, and a second format adds its own error"
    transform.whittle.apply ["weights/mark", "TransposeWeightToRows", "weights/pad"] to %module {cse}
    %empty = transform.whittle.find ["HasNoWeights"] in %module
    transform.whittle.warn %empty, "nothing to quantize: no matrix product has constant weights"
    transform.yield
  }

  transform.named_sequence @quantize_weights(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["weights/quantize"] to %module
    %left = transform.whittle.find ["IsProductWithWeights", "IsGatherFromChosenTable"] in %module
    transform.whittle.warn %left, "these weights are not quantized: their rows do not fill groups"
    transform.whittle.apply ["StoreAsRecords"] to %module
    transform.include @expand_records failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
