// The ops whose folders may run. `reference` runs only those marked `essential`. An elementwise op
// that is not trusted here is also hidden from upstream's passes, by simplify/hide.
module attributes {transform.with_named_sequence} {
  // A folder replaces an op by a constant or by a value that already exists. `unless` also keeps the
  // op's patterns off, which is why some ops without a folder are listed.
  transform.named_sequence @trust_folders(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.trust [
        "whittle.*", "aievec.*", "builtin.unrealized_conversion_cast", "quant.scast"]
        because "ours have no folder, and the casts only cancel their inverses" {essential}
    transform.whittle.trust [
        "tensor.dim", "tensor.rank", "memref.dim", "memref.rank"]
        because "they read a size from a type, or from the op that was given it; lower/subviews has removed the views that memref.dim misreads" {essential}
    transform.whittle.trust [
        "arith.bitcast", "arith.select"]
        because "they move bits and compute nothing, whatever the type"
    transform.whittle.trust [
        "arith.addi", "arith.subi", "arith.muli", "arith.andi", "arith.ori", "arith.xori",
        "arith.shli", "arith.shrsi", "arith.shrui", "arith.extsi", "arith.extui", "arith.trunci",
        "arith.cmpi", "arith.minsi", "arith.maxsi", "arith.minui", "arith.maxui",
        "arith.index_cast", "arith.index_castui", "arith.divsi", "arith.divui", "arith.remsi",
        "arith.remui", "arith.floordivsi", "arith.ceildivsi", "arith.ceildivui",
        "arith.addui_extended", "arith.mulsi_extended", "arith.mului_extended"]
        unless "IsMisfoldedIntegerOp"
        because "APInt is exact, and each identity holds in every width"
    transform.whittle.trust [
        "index.add", "index.sub", "index.mul", "index.and", "index.or", "index.xor", "index.shl",
        "index.shrs", "index.shru", "index.mins", "index.maxs", "index.minu", "index.maxu",
        "index.cmp", "index.casts", "index.castu", "index.divs", "index.divu", "index.rems",
        "index.remu", "index.floordivs", "index.ceildivu"]
        because "they fold only where 32 and 64 bits agree"
    transform.whittle.trust [
        "arith.addf", "arith.subf", "arith.mulf", "arith.divf", "arith.remf", "arith.negf",
        "arith.cmpf", "arith.extf", "arith.minimumf", "arith.maximumf", "arith.minnumf",
        "arith.maxnumf", "arith.sitofp", "arith.uitofp", "arith.fptosi", "arith.fptoui"]
        unless "HasNonStandardFloat"
        because "APFloat follows IEEE 754 on the types that it defines"
    transform.whittle.trust [
        "complex.create", "complex.re", "complex.im", "complex.neg", "complex.conj",
        "complex.bitcast"]
        because "they take parts and flip signs, which rounds nothing"
    transform.whittle.trust [
        "affine.apply", "affine.min", "affine.max", "affine.linearize_index",
        "affine.delinearize_index", "linalg.index"]
        because "they evaluate a formula at constants"
    transform.whittle.trust [
        "tensor.extract", "tensor.insert", "tensor.from_elements", "tensor.splat",
        "tensor.extract_slice", "tensor.insert_slice", "tensor.collapse_shape",
        "tensor.expand_shape", "tensor.reshape", "tensor.concat", "linalg.generic",
        "linalg.broadcast", "linalg.transpose", "tensor.empty", "tensor.cast"]
        unless "IsMisfoldedTensorOp"
        because "they read constants, and drop an op that gives a whole tensor back unchanged"
    transform.whittle.trust [
        "memref.cast", "memref.load", "memref.store", "memref.copy", "memref.dealloc",
        "memref.prefetch", "memref.atomic_rmw", "memref.subview", "memref.view",
        "memref.collapse_shape", "memref.expand_shape", "memref.reinterpret_cast",
        "memref.extract_strided_metadata", "bufferization.to_buffer",
        "bufferization.clone", "vector.load", "vector.store", "vector.maskedload",
        "vector.maskedstore", "memref.alloc"]
        unless "IsMisfoldedBufferOp"
        because "they look through casts, and drop a view of the whole"
    transform.whittle.trust [
        "vector.broadcast", "vector.bitcast", "vector.shape_cast", "vector.shuffle",
        "vector.transpose", "vector.extract", "vector.insert", "vector.extract_strided_slice",
        "vector.insert_strided_slice", "vector.from_elements", "vector.to_elements",
        "vector.constant_mask"]
        unless "IsSliceOfLeadingAxes"
        because "they follow each lane to its source, and compute nothing"
    transform.whittle.trust [
        "scf.for"]
        unless "HasUnusualRange"
        because "it has no folder, and its patterns count trips rightly from a constant that is not negative"
    transform.whittle.trust [
        "vector.reduction"]
        unless "IsMasked"
        because "it has no folder, and its pattern is wrong only under a mask"
    transform.whittle.trust [
        "scf.if"]
        because "it only swaps the branches of a negated condition"
    transform.whittle.trust [
        "tosa.*"]
        because "TOSA is folded only while it is imported, where its shapes must become constants" {essential}
    transform.yield
  }
}
