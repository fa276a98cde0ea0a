// The parameters that rules read, for the target CPU. The first definition of a name holds, and
// --param comes before them all. The driver runs this script when a rule needs a parameter.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    // Only AMD has SSE4a.
    transform.whittle.when ["avx512vp2intersect", "sse4a"] {
      transform.include @zen5 failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["avx512bw", "sse4a"] {
      transform.include @zen4 failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["amx-bf16"] {
      transform.include @amx failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["avx512vnni"] {
      transform.include @vnni failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["avxvnni"] {
      transform.include @vnni failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["avx512bw"] {
      transform.include @avx512 failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["avx2"] {
      transform.include @avx2 failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["i8mm"] {
      transform.include @i8mm failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["bf16"] {
      transform.include @bf16 failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["dotprod"] {
      transform.include @dotprod failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.whittle.when ["neon"] {
      transform.include @neon failures(propagate) (%module) : (!transform.any_op) -> ()
    }
    transform.include @any_cpu failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }
}
