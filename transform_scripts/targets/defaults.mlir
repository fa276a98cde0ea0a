// The parameters that rules read, for the target CPU. The first definition of a name holds, and
// --param comes before them all. The driver runs this script when a rule needs a parameter.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.when ["avx512bw"] {
      transform.whittle.define "lanes" = 16
    }
    transform.whittle.when ["avx"] {
      transform.whittle.define "lanes" = 8
    }
    transform.whittle.define "lanes" = 4
    transform.yield
  }
}
