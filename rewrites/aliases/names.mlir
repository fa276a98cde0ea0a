// Names of earlier releases. natives.pdll has those of natives and helpers, and predicates.pdll those of predicates.
module attributes {
  // A selector also selects the rules that have left its file, or that have taken its rule's place.
  whittle.selectors = {
    ProposeBlockSize = ["ChooseBlockOfWord", "ChooseBlockOfStreamedDot", "ChooseBlockOfPanelDot"],
    "aie/expand" = ["aie/expand_bits", "aie/expand_sums"],
    "aie/select" = ["aie/bits"],
    "aie/shapes" = ["aie/moves"],
    loops = ["loops/products"],
    "loops/products" = ["ShareWeightsAmongFewRows", "ChooseInnerLoopAsLanes", "ChooseRowsAsLanes",
                        "PlanSharedProduct"],
    quantized = ["kernels/plan"],
    "quantized/blocks" = ["kernels/plan"],
    x86 = ["vector/legalize", "vector/f16", "vector/tables"],
    "x86/dot" = ["HalveDot", "HalveAddPairs"],
    "x86/half" = ["vector/f16"],
    "x86/lookup" = ["HalveFloatTable", "HalveLookup", "vector/tables"],
    "x86/pairs" = ["HalveRunsOfDot"],
    "x86/quads" = ["ChainDots", "HalveDotAndAdd", "HalveDotOfQuads"]
  },

  // Marks that nothing reads any more.
  whittle.attributes = {proposed, turned, widened}
} {}
