module attributes {transform.with_named_sequence} {
  // Leaves each attention as one parallel loop over blocks of rows, which holds only a block's scores.
  transform.named_sequence @block_attention(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["fuse/dissolve"] to %module
    transform.whittle.apply ["fuse/producers", "fuse/reductions", "fuse/broadcasts", "HoistExpandAboveProducer",
                             "HoistSliceAboveProducer", "simplify/tensors"] to %module {canonicalize, cse}
    transform.whittle.apply ["attention/scores"] to %module
    %attending = transform.whittle.find ["HasReducedScores"] in %module
    transform.whittle.apply ["attention/scores", "attention/axes", "FuseRecomputableProducer",
                             "HoistExpandAboveProducer", "simplify/tensors"] to %attending {canonicalize}
    transform.whittle.apply ["MarkRowsOfMixture", "MarkRowsAfterMixture", "JoinMixtures"] to %attending
    transform.whittle.apply ["CopyMixtureByBlocks"] to %attending
    transform.whittle.apply ["simplify/tensors"] to %attending {canonicalize}
    transform.whittle.apply ["attention/slices", "simplify/tensors"] to %attending {canonicalize, cse}
    transform.whittle.when ["fast"] {
      transform.whittle.apply ["MarkFunctionOfIndices"] to %attending
      transform.whittle.apply ["attention/masks"] to %attending
      transform.whittle.apply [] to %attending with {
        transform.apply_patterns.linalg.erase_unnecessary_inputs
      } without ["FoldDuplicateInputBbArgs"]
      transform.whittle.apply ["ComputeSliceOfBlock", "RecomputeSliceInBlock", "simplify/tensors"]
          to %attending {canonicalize, cse}
    }
    transform.whittle.end_stage "block_attention" leaves_no ["IsDispatch"] in %module
    transform.yield
  }
}
