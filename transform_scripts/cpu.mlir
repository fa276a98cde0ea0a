// The default pipeline. If an optional stage fails, compiling goes on without it.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @compile_for_cpu failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }

  transform.named_sequence @compile_for_cpu(%module: !transform.any_op {transform.readonly}) {
    transform.include @check_sizes failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.optional %module {
      transform.include @simplify_algebra failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    %convolving = transform.whittle.find ["HasConvolution"] in %module
    transform.foreach %convolving : !transform.any_op {
    ^bb0(%program: !transform.any_op):
      transform.whittle.optional %program {
        transform.include @lay_out_filters failures(propagate) (%program) : (!transform.any_op) -> ()
      }
    }
    transform.include @prepare failures(propagate) (%module) : (!transform.any_op) -> ()
    %with_bytes = transform.whittle.find ["HasMatrixOfBytes"] in %module
    transform.foreach %with_bytes : !transform.any_op {
    ^bb0(%program: !transform.any_op):
      transform.whittle.optional %program {
        transform.include @narrow_weights failures(propagate) (%program) : (!transform.any_op) -> ()
      }
    }
    transform.whittle.optional %module {
      transform.include @form_dispatches failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.whittle.optional %module {
        transform.include @block_attention failures(propagate) (%module) : (!transform.any_op) -> ()
      }
      transform.include @fuse_dispatches failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @lay_out_weights failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.include @bufferize failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.optional %module {
      transform.include @share_among_kernels failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @lower_to_loops failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @restructure_blocks failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @tile_products failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @vectorize failures(propagate) (%module) : (!transform.any_op) -> ()
      transform.include @load_packed_as_bytes failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @thread failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.optional %module {
      transform.include @select_instructions failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.include @expand_leftovers failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @profile_kernels failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.include @lower_transfers failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.optional %module {
      transform.include @widen_vector_loops failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.include @expand_narrow_types failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.optional %module {
      transform.include @regroup_shuffles failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.include @lower_to_llvm failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
