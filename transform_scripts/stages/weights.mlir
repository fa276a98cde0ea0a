module attributes {transform.with_named_sequence} {
  // Turns the ops that rules have marked into constants.
  transform.named_sequence @evaluate_marked(%module: !transform.any_op {transform.readonly}) {
    %marked = transform.whittle.find ["IsToBeEvaluated"] in %module
    transform.whittle.evaluate %marked by "reference"
    transform.whittle.apply [] to %module
    transform.whittle.end_stage "evaluate_marked" leaves_no ["IsToBeEvaluated"] in %module
    transform.yield
  }

  // Leaves no call of a format's function, and one op for each decoding of records.
  transform.named_sequence @expand_records(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.passes ["inline{default-pipeline=''}"] on %module
    transform.whittle.apply ["ReadByteOfRecord", "ReadFixedByteOfRecord"] to %module {cse}
    transform.whittle.apply ["StoreFieldOfRecords", "FuseUnpacking"] to %module {cse}
    transform.whittle.end_stage "expand_records" leaves_no ["IsUndecodedCall"] in %module
    transform.yield
  }

  // Stores constant filters as panels. It runs while a convolution still has its name. A narrow panel
  // leaves registers for more rows.
  transform.named_sequence @lay_out_filters(%module: !transform.any_op {transform.readonly}) {
    %narrow = transform.whittle.find ["WantsPanelsOfTwoVectors"] in %module
    transform.whittle.plan %narrow sizes {tile_vectors = 2, tile_rows = 12} : !transform.any_op
    %narrowest = transform.whittle.find ["WantsNarrowPanels"] in %module
    transform.whittle.plan %narrowest sizes {tile_vectors = 1, tile_rows = 12} : !transform.any_op
    transform.whittle.apply ["convolve"] to %module
    transform.include @evaluate_marked failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }

  // Stores constant codes in as few bits as they need. It runs before their decoding is fused.
  transform.named_sequence @narrow_weights(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["weights/narrow"] to %module
    transform.include @evaluate_marked failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }

  // Stores constant matrices in the order in which their products read them. Only a sum that may
  // be reordered gains from having its terms side by side.
  transform.named_sequence @lay_out_weights(%module: !transform.any_op {transform.readonly}) {
    transform.include @evaluate_marked failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["StoreWeightInPanels"] to %module {cse}
    transform.whittle.when ["relaxed"] {
      transform.whittle.apply ["StoreStreamedWeightByRows", "TransposeScalesToRows", "EvaluateTransposedScales"]
          to %module
    }
    %coded = transform.whittle.find ["HasCodesForPanels"] in %module
    transform.whittle.apply ["StoreScalesInPanels"] to %coded
    transform.whittle.apply ["StoreCodesInPanels"] to %coded
    transform.whittle.apply ["FusePanels", "FuseProducerIntoExtract"] to %coded {canonicalize, cse}
    transform.include @evaluate_marked failures(propagate) (%module) : (!transform.any_op) -> ()
    %turns = transform.structured.match ops{["linalg.transpose", "linalg.fill"]} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.structured.generalize %turns : (!transform.any_op) -> !transform.any_op
    transform.whittle.end_stage "lay_out_weights" leaves_no ["IsToBeEvaluated"] in %module
    transform.yield
  }
}
