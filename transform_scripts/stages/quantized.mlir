module attributes {transform.with_named_sequence} {
  // Leaves each decoding as an integer or a table lookup, with scales and offsets around it.
  transform.named_sequence @normalize_decodings(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["convert/scaling"] to %module
    // A decoding in f16 or bf16 is one in f32 with roundings, of which the exact ones go.
    %sums = transform.whittle.find ["IsSumOverCodes"] in %module
    transform.whittle.apply ["ComputeBinaryInF32", "FoldResizingOfExactInteger"] to %sums
    transform.whittle.apply ["quantized/integers"] to %module {canonicalize}
    transform.whittle.apply ["quantized/tables"] to %module
    %tables = transform.whittle.find ["IsTable"] in %module
    transform.whittle.apply ["convert"] to %tables
    transform.whittle.apply ["vector/lanes", "FoldGatherFromConstant"] to %module
    transform.whittle.end_stage "normalize_decodings" leaves_no ["IsScalingOp"] in %module
    transform.yield
  }

  // Leaves a sum over codes as a sum over blocks, whose term works on whole words.
  transform.named_sequence @restructure_blocks(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.when ["fast"] {
      transform.whittle.apply ["loops/pairs", "loops/pieces"] to %module {canonicalize}
    }
    transform.whittle.apply ["BoundShiftWithinByte", "quantized/blocks"] to %module
    transform.whittle.apply ["quantized/cut", "HoistTripCount"] to %module {canonicalize}
    transform.include @widen_lanes failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["LoadNeighbouringBytes", "LoadNeighbouringBytesHighFirst"] to %module
    transform.whittle.apply ["LoadNeighbouringScales"] to %module
    transform.whittle.apply ["quantized/factor", "quantized/activations", "quantized/dot", "quantized/signed",
                             "SumProductsInHalfWords", "HalveSumOfProducts"]
        to %module {canonicalize, cse}
    %stored = transform.whittle.find ["HasStoredSum"] in %module
    transform.whittle.apply ["DecodeBlockByWords", "SplitCodesIntoNibbles"] to %stored
    transform.whittle.apply ["SplitDotIntoHalves", "FoldShuffleOfShuffle"] to %stored
    transform.whittle.apply ["quantized/stored", "FoldShuffleOfBroadcast"] to %stored {canonicalize, cse}
    transform.whittle.apply ["quantized/bytes", "!ShiftBytesAsWords", "FoldShuffleOfShuffle", "FoldShuffleOfBroadcast"]
        to %module {canonicalize, cse}
    transform.whittle.apply ["SplitDotIntoHalves", "FoldShuffleOfShuffle"] to %module
    transform.whittle.apply ["quantized/columns", "FoldSumOfOneTerm", "FoldShuffleOfShuffle"]
        to %module {canonicalize, cse}
    transform.whittle.apply ["quantized/shares"] to %module
    transform.whittle.apply ["PeelLastIteration"] to %module {canonicalize}
    transform.whittle.apply ["quantized/planes", "quantized/words", "quantized/bytes", "!ShiftBytesAsWords",
                             "quantized/shares", "FoldShuffleOfShuffle", "FoldShuffleOfBroadcast"] to %module {cse}
    transform.whittle.apply ["quantized/rounded"] to %module {cse}
    transform.whittle.end_stage "restructure_blocks" leaves_no ["IsBlockWithoutPlan"] in %module
    transform.yield
  }
}
