// Selects vector arithmetic into the aievec dialect. Each stage may leave work to the next, and only
// aie/select must take all that it can. `run` and `compile` go on to emulate the result.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    %products = transform.whittle.find ["IsMatmulToTile"] in %module
    %tiles, %loops:3 = transform.structured.tile_using_for %products tile_sizes [8, 8, 16]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %batches = transform.whittle.find ["IsBatchMatmulToTile"] in %module
    %batch_tiles, %batch_loops:4 = transform.structured.tile_using_for %batches tile_sizes [1, 8, 8, 16]
        : (!transform.any_op)
        -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)

    // The dialect reads an srs that wraps and extrema of f32, which AIE2 lacks. They are selected anew.
    transform.whittle.apply ["ExpandSrs", "ExpandAieMin", "ExpandAieMax", "aie/linalg"] to %module with {
      transform.apply_patterns.vector.lower_outerproduct
    }
    transform.whittle.require_none ["IsTooLongToSplit"] in %module, "has over 65536 elements"
    transform.whittle.require_none ["SumsFloatsInOrder"] in %module,
        "must keep the order of its sum under --numerics strict, which AIE2 does not promise"

    transform.whittle.apply ["ContractDotProduct", "LayOutAsMatrices", "ExtendAfterMoving"] to %module
    transform.whittle.require_none ["IsTooLargeToUnroll"] in %module, "has over 2^20 terms in all; tile it first"

    // A gap between taps is filled with zeros only once no tap can be found for it.
    transform.whittle.apply ["FindFilterTerm", "ExtendAfterExtracting", "ExtendLess"] to %module {cse}
    transform.whittle.apply ["AddFilterLast", "ChainFilters", "AddOtherTermsFirst", "SubtractFiltersTogether",
                             "WidenTermLikeOthers"] to %module
    transform.whittle.apply ["AppendTaps", "PrependTaps"] to %module
    transform.whittle.apply ["AppendTapsAfterGap", "PrependTapsBeforeGap"] to %module
    transform.whittle.apply ["MultiplyByLoneTap"] to %module
    transform.whittle.apply ["FuseFilterSum", "SubtractAccumulatedFilter"] to %module
    transform.whittle.apply ["aie/contract", "ExtendLess"] to %module {cse}
    transform.whittle.apply ["aie/saturate"] to %module
    transform.whittle.apply ["aie/convolve"] to %module

    transform.whittle.apply ["aie/fuse"] to %module
    transform.whittle.apply ["aie/widen"] to %module
    transform.whittle.apply ["aie/select", "aie/bits"] to %module
    transform.whittle.apply ["aie/shapes", "aie/moves"] to %module {cse}
    transform.whittle.require_none ["IsUnselectedElementwise", "IsUnselectedVectorArithmetic"]
        in %module, "has no AIE2 instruction"
    transform.yield
  }
}
