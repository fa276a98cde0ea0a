module attributes {transform.with_named_sequence} {
  // Leaves all tensor arithmetic in linalg ops, and hides what upstream would fold wrongly.
  transform.named_sequence @convert_to_linalg(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["aie/expand", "simplify/hide"] to %module
    transform.whittle.passes ["inline{default-pipeline=''}", "convert-elementwise-to-linalg",
                              "convert-tensor-to-linalg", "resolve-shaped-type-result-dims"] on %module
    transform.whittle.apply ["simplify/tensors"] to %module
    transform.yield
  }

  // The same, with every loop nest a linalg.generic.
  transform.named_sequence @prepare(%module: !transform.any_op {transform.readonly}) {
    transform.include @convert_to_linalg failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.passes ["linalg-generalize-named-ops"] on %module
    transform.whittle.apply ["simplify/hide", "simplify/tensors"] to %module
    transform.yield
  }
}
