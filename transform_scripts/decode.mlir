// What runs on a program that declares a function with `whittle.format`, with that format's functions in it.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    // No function that holds an affine op is inlined into a linalg op.
    transform.whittle.passes ["lower-affine"] on %module
    transform.whittle.apply ["DecodeRecords", "weights/round"] to %module
    transform.whittle.require_none ["IsUndecodedCall"] in %module,
        "cannot be decoded: it needs a format with an @unpack, a static tensor of i8 whose rows are whole records, and a result with their weights in f32; or, to round, such rows in f32 and a tensor<f32>"
    transform.include @expand_records failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @evaluate_marked failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["weights/gather"] to %module
    transform.yield
  }
}
