module attributes {transform.with_named_sequence} {
  // Leaves none of what only frameworks write: TOSA, tm_tensor, and squares and cubes as powers.
  transform.named_sequence @convert_imports(%module: !transform.any_op {transform.readonly}) {
    %tosa = transform.whittle.find ["HasTosaOp"] in %module
    transform.whittle.passes [
      "func.func(tosa-optional-decompositions, tosa-infer-shapes, tosa-make-broadcastable)",
      "func.func(tosa-to-scf, tosa-to-linalg-named, tosa-make-broadcastable, tosa-to-linalg)",
      "func.func(tosa-to-arith{include-apply-rescale}, tosa-to-tensor)", "tosa-to-mlprogram"
    ] on %tosa
    transform.whittle.apply [] to %tosa
    transform.whittle.apply ["import/torch", "math/powers"] to %module
    transform.whittle.require_none ["IsTosaOp", "IsTorchOp"] in %module, "cannot be turned into loops"
    transform.yield
  }
}
