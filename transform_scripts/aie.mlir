// Selects vector `arith` into the aievec dialect. Each stage may leave work to the next, and only
// the second must take all that it can. `run` and `compile` go on to emulate the result.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.require_none ["IsTooLongToSplit"] in %module, "has over 65536 elements"
    transform.whittle.apply ["aie/fuse"] to %module
    transform.whittle.apply ["aie/widen"] to %module
    transform.whittle.apply ["aie/select"] to %module
    transform.whittle.apply ["aie/shapes"] to %module {cse}
    transform.whittle.require_none ["IsUnselectedElementwise", "IsUnselectedVectorArithmetic"]
        in %module, "has no AIE2 instruction"
    transform.yield
  }
}
