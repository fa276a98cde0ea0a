module attributes {transform.with_named_sequence} {
  // Leaves all tensor arithmetic in linalg ops, and hides what upstream would fold wrongly.
  transform.named_sequence @prepare(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/hide"] to %module
    transform.whittle.passes ["convert-elementwise-to-linalg", "convert-tensor-to-linalg",
                              "linalg-generalize-named-ops"] on %module
    transform.whittle.apply ["simplify/hide"] to %module
    transform.yield
  }
}
