module attributes {transform.with_named_sequence} {
  // Quantized types become the integers that store them, and their casts become arithmetic.
  transform.named_sequence @expand_quantized_types(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["convert/quant", "storage/quantized"] to %module
    transform.whittle.require_none ["IsQuantOp"] in %module, "is not supported for these types"
    transform.whittle.retype [] as [] in %module {quantized, one_memory}
    transform.yield
  }

  // Vectors of packed elements that start and end on a byte are loaded and stored as bytes.
  transform.named_sequence @load_packed_as_bytes(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["storage/aligned"] to %module
    transform.whittle.apply ["WidenCodesByPosition", "WidenEvenAndOddCodes", "vector/straddling",
                             "ShiftBytesAsWords"] to %module
    transform.whittle.end_stage "load_packed_as_bytes" leaves_no ["storage/aligned"] in %module
    transform.yield
  }

  // Leaves only f32, f64 and integers, and only whole bytes in memory.
  transform.named_sequence @expand_narrow_types(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.whittle.apply ["AddDisjointBf16WithoutRounding"] to %module
    transform.whittle.apply ["ComputeBf16WithoutNanTest", "convert/earlier"] to %module
    transform.whittle.apply ["convert", "vector/f16", "SelectFloatToBf16", "storage/atomic"] to %module
    transform.include @store_narrow_types failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.whittle.end_stage "expand_narrow_types" leaves_no ["IsNarrowFloatOp"] in %module
    transform.yield
  }

  // Leaves no arithmetic on narrow floats, by the general conversions alone.
  transform.named_sequence @compute_narrow_plainly(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.apply ["simplify/reveal"] to %module
    transform.whittle.apply ["convert", "!convert/shortcuts", "!convert/earlier", "storage/atomic"]
        to %module
    transform.yield
  }

  // Leaves narrow floats as the integers that hold their bits, and only whole bytes in memory.
  transform.named_sequence @store_narrow_types(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.require_none ["IsComputingFromNarrowFloat", "IsComputingNarrowFloat"]
        in %module, "is not supported for these types"
    transform.whittle.apply ["storage/tf32"] to %module
    transform.whittle.retype
        [tf32, bf16, f16, f8E5M2, f8E4M3, f8E3M4, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ,
         f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]
        as [i32, i16, i16, i8, i8, i8, i8, i8, i8, i8, i8, i6, i6, i4]
        in %module except ["llvm.bitcast", "llvm.fptrunc"]
    transform.whittle.retype [si2, si3, si4, si5, si6, si7, ui2, ui3, ui4, ui5, ui6, ui7]
                          as [i2, i3, i4, i5, i6, i7, i2, i3, i4, i5, i6, i7] in %module

    transform.whittle.apply ["storage/whole"] to %module
    %copies = transform.whittle.find ["IsPackedElementCopy"] in %module
    %loops = transform.structured.convert_to_loops %copies : (!transform.any_op) -> !transform.any_op
    transform.whittle.apply ["storage/aligned", "storage/unaligned", "storage/lanewise",
                             "storage/padded", "storage/bitcast"] to %module
    transform.whittle.require_none ["IsPackedRead", "IsPackedWrite", "IsPaddedVectorAccess"]
        in %module, "is not supported on packed elements"
    transform.yield
  }
}
