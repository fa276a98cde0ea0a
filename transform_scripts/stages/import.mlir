module attributes {transform.with_named_sequence} {
  // Leaves none of what only frameworks write: TOSA, tm_tensor, and squares and cubes as powers.
  transform.named_sequence @convert_imports(%module: !transform.any_op {transform.readonly}) {
    %selected = transform.whittle.find ["HasGraphOp"] in %module
    transform.whittle.apply ["graph/expand"] to %selected
    %tosa = transform.whittle.find ["HasTosaOp"] in %module
    // TOSA's ops take their zero points and scales as operands, so only a type's storage matters.
    transform.foreach %tosa : !transform.any_op {
    ^bb0(%program: !transform.any_op):
      transform.include @expand_quantized_types failures(propagate) (%program) : (!transform.any_op) -> ()
      %own = transform.structured.match ops{["linalg.fill", "tensor.pad"]} in %program
          : (!transform.any_op) -> !transform.any_op
      transform.annotate %own "whittle.checked" : !transform.any_op
    }
    transform.whittle.passes [
      "func.func(tosa-optional-decompositions, tosa-infer-shapes, tosa-make-broadcastable)",
      "func.func(tosa-to-scf, tosa-to-linalg-named, tosa-make-broadcastable, tosa-to-linalg)"
    ] on %tosa
    transform.whittle.apply ["StartExtremumAtInfinity", "PadMaximumWithInfinity"] to %tosa
    transform.whittle.passes ["func.func(tosa-to-arith{include-apply-rescale}, tosa-to-tensor)", "tosa-to-mlprogram"]
        on %tosa
    transform.whittle.apply ["check/unmark"] to %tosa
    transform.whittle.apply ["import/torch", "math/powers"] to %module
    transform.whittle.require_none ["IsTosaOp", "IsTorchOp"] in %module, "cannot be turned into loops"
    transform.yield
  }
}
