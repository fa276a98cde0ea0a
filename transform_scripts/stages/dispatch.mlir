module attributes {transform.with_named_sequence} {
  // Puts every linalg op on tensors in a whittle.dispatch.
  transform.named_sequence @form_dispatches(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["dispatch/gather", "dispatch/pieces", "quantized/joins", "simplify/tensors"]
        to %module {canonicalize}
    transform.whittle.apply ["dispatch/form"] to %module
    transform.whittle.require_none ["IsUndispatched"] in %module, "is in no dispatch"
    transform.yield
  }

  // Leaves one linalg op for each root and what it dequantizes, and one for each elementwise chain.
  transform.named_sequence @fuse_dispatches(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["fuse/dissolve"] to %module
    transform.whittle.apply ["fuse/producers", "fuse/halves", "fuse/views", "!DropUnitAxesInSlice",
                             "FoldSizeThroughInteger", "ReadSizeFromReshape", "HoistExpandAboveProducer",
                             "HoistSliceAboveProducer", "simplify/tensors"] to %module {canonicalize, cse}
    transform.whittle.apply ["fuse/rows", "fuse/branches", "DropUnitAxesInSlice"] to %module
    %coded = transform.whittle.find ["HasCodesForPanels"] in %module
    transform.whittle.apply ["weights/siblings"] to %coded {canonicalize}
    transform.whittle.apply ["fuse/borders"] to %module
    transform.whittle.apply ["fuse/in_place"] to %module
    // The pattern left out reads an input that is also the init from the running sum.
    transform.whittle.apply [] to %module with {
      transform.apply_patterns.linalg.erase_unnecessary_inputs
      transform.apply_patterns.tensor.fold_tensor_empty
    } without ["FoldDuplicateInputBbArgs"]
    transform.whittle.end_stage "fuse_dispatches" leaves_no ["IsDispatch"] in %module
    transform.yield
  }
}
