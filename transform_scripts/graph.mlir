// Turns a TOSA program into a SPIR-V module of graphs, which `compile -o FILE.spv` writes. With `run`,
// or for a library, the functions stay functions, and the host emulates their instructions.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.passes ["inline{default-pipeline=''}", "symbol-dce", "func.func(tosa-infer-shapes)"] on %module
    // TOSA's ops take their zero points and scales as operands, and their signs as attributes, so only
    // a type's width matters.
    transform.whittle.retype [] as [] in %module {quantized}
    transform.whittle.retype [ui8, ui16] as [i8, i16] in %module
    transform.whittle.require_none ["HasNoStaticSizes", "TakesNoStaticSizes"] in %module,
        "has a dynamic size, and a graph has none"
    transform.whittle.require_none ["HasNoGraphElement"] in %module, "has an element type that a graph lacks"
    // Nothing later checks that an instruction exists for these types: spirv-val does not.
    transform.whittle.passes [
      "tosa-attach-target{profiles=pro_int,pro_fp extensions=int16,bf16,doubleround,inexactround level=8k}",
      "tosa-validate{strict-op-spec-alignment}"
    ] on %module
    transform.whittle.apply ["graph/select"] to %module {cse}
    transform.whittle.require_none ["HasNoGraphInstruction"] in %module, "has no instruction in a graph"
    transform.whittle.apply ["graph/results"] to %module
    %functions = transform.whittle.find ["IsGraphFunction"] in %module
    transform.whittle.make_graphs %functions
    transform.yield
  }
}
