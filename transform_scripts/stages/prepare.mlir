module attributes {transform.with_named_sequence} {
  // Leaves all tensor arithmetic in linalg ops, and hides what upstream would fold wrongly.
  transform.named_sequence @convert_to_linalg(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/transfers", "SpellOutAmbiguousSubview"] to %module with {
      transform.apply_patterns.vector.lower_masked_transfers
    }
    transform.include @convert_imports failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @expand_quantized_types failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @expose_packs failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.apply ["aie/expand", "aie/expand_bits", "aie/expand_sums",
                             "fuse/dissolve", "simplify/buffers", "simplify/relayout",
                             "simplify/math", "simplify/contract", "simplify/complex", "simplify/pads",
                             "simplify/division", "simplify/integers", "simplify/hide"] to %module
    transform.whittle.passes ["inline{default-pipeline=''}", "lower-affine",
                              "convert-elementwise-to-linalg"] on %module
    transform.whittle.apply [] to %module with {
      transform.apply_patterns.linalg.decompose_pad
    }
    %generators = transform.structured.match ops{["tensor.generate"]} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.structured.rewrite_in_destination_passing_style %generators
        : (!transform.any_op) -> !transform.any_op
    // The rules come first, and so no size is traced along a whole chain of ops.
    transform.whittle.apply ["simplify/tensors"] to %module with {
      transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
    }
    transform.yield
  }

  // Leaves as a reshape and a transposition each pack that fusion can then see through.
  transform.named_sequence @expose_packs(%module: !transform.any_op {transform.readonly}) {
    %found = transform.whittle.find ["IsFusablePack"] in %module
    %packs = transform.cast %found : !transform.any_op to !transform.op<"linalg.pack">
    transform.foreach %packs : !transform.op<"linalg.pack"> {
    ^bb0(%pack: !transform.op<"linalg.pack">):
      transform.structured.lower_pack %pack {lowerPadLikeWithInsertSlice = false}
          : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">,
             !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    }
    transform.yield
  }

  // The same, with every loop nest a linalg.generic and no complex arithmetic.
  transform.named_sequence @prepare(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.require_none ["IsBeyondHost"] in %module, "is not supported"
    %scalings = transform.whittle.find ["DropsMantissaOfScale"] in %module
    transform.whittle.warn %scalings,
        "only the exponent of this scale is used; to apply all of it, as NVFP4 does, use arith.extf and then arith.mulf or arith.divf"
    transform.include @convert_to_linalg failures(propagate) (%module) : (!transform.any_op) -> ()
    %softmaxes = transform.structured.match ops{["linalg.softmax"]} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.structured.decompose_interface %softmaxes : (!transform.any_op) -> !transform.any_op
    %kernels = transform.structured.match interface{LinalgOp} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.whittle.name %kernels
    transform.structured.generalize %kernels : (!transform.any_op) -> !transform.any_op
    transform.whittle.passes ["convert-complex-to-standard"] on %module
    transform.whittle.apply ["simplify/hide", "simplify/masks", "simplify/tensors", "simplify/division"]
        to %module
    transform.whittle.end_stage "prepare" leaves_no ["IsNamedKernel"] in %module
    transform.yield
  }
}
