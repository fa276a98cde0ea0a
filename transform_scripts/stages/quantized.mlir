module attributes {transform.with_named_sequence} {
  // Leaves each decoding as an integer or a table lookup, with scales and offsets around it.
  transform.named_sequence @normalize_decodings(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["convert/scaling", "quantized/integers"] to %module {canonicalize}
    transform.whittle.apply ["quantized/tables"] to %module
    %tables = transform.whittle.find ["IsTable"] in %module
    transform.whittle.apply ["convert"] to %tables
    transform.whittle.apply ["vector/lanes"] to %module
    transform.yield
  }

  // Leaves a sum over codes as a sum over blocks, whose term works on whole words.
  transform.named_sequence @restructure_blocks(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["quantized/blocks"] to %module
    transform.whittle.apply ["quantized/cut"] to %module {canonicalize}
    transform.whittle.apply ["vector/lanes"] to %module {cse}
    transform.whittle.apply ["quantized/factor", "quantized/activations", "quantized/dot"]
        to %module {canonicalize, cse}
    transform.whittle.apply ["quantized/planes", "quantized/words", "FoldShuffleOfShuffle"]
        to %module {cse}
    transform.yield
  }
}
