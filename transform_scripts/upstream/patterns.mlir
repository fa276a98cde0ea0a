// The canonicalization patterns that `{canonicalize}` runs, as OWNER/CLASS: the op or dialect that lists
// one, and its C++ class. `canonicalize` stands for those that are functions. `reference` runs none.
module attributes {transform.with_named_sequence} {
  // Only what the tuned stages need is here: LLVM simplifies the rest later.
  transform.named_sequence @trust_patterns(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.trust [
        "arith.extsi/ExtSIOfExtUI", "arith.trunci/TruncIExtSIToExtSI",
        "arith.trunci/TruncIExtUIToExtUI", "arith.bitcast/BitcastOfBitcast",
        "arith.index_cast/IndexCastOfExtSI", "arith.andi/AndOfExtUI", "arith.ori/OrOfExtUI",
        "arith.xori/XOrIOfExtUI", "arith.xori/XOrINotCmpI", "arith.select/SelectNotCond"]
        because "each is an identity on bits that holds in every width and carries no overflow flag"
    transform.whittle.trust [
        "affine.apply/SimplifyAffineOp", "affine.min/SimplifyAffineOp",
        "affine.min/CanonicalizeSingleResultAffineMinMaxOp",
        "affine.min/DeduplicateAffineMinMaxExpressions", "affine.min/MergeAffineMinMaxOp",
        "affine.min/CanonicalizeAffineMinMaxOpExprAndTermOrder", "affine.max/SimplifyAffineOp",
        "affine.max/CanonicalizeSingleResultAffineMinMaxOp",
        "affine.max/DeduplicateAffineMinMaxExpressions", "affine.max/MergeAffineMinMaxOp",
        "affine.max/CanonicalizeAffineMinMaxOpExprAndTermOrder"]
        because "they compose our own addresses, which cannot overflow; a program's affine ops are lowered first"
    transform.whittle.trust [
        "scf.for/SimplifyTrivialLoops", "scf.if/RemoveStaticCondition",
        "scf.if/RemoveEmptyElseBranch", "scf.if/ReplaceIfYieldWithConditionOrValue",
        "scf.execute_region/SingleBlockExecuteInliner", "cf.assert/canonicalize"]
        because "they remove control flow whose course is a constant"
    transform.whittle.trust [
        "scf.for/MakeRegionBranchOpSuccessorInputsDead",
        "scf.for/RemoveDuplicateSuccessorInputUses",
        "scf.for/RemoveDeadRegionBranchOpSuccessorInputs",
        "scf.if/MakeRegionBranchOpSuccessorInputsDead", "scf.if/RemoveDuplicateSuccessorInputUses",
        "scf.if/RemoveDeadRegionBranchOpSuccessorInputs"]
        because "they drop values that a region passes on unchanged or that nothing reads"
    transform.whittle.trust [
        "tensor/FoldTensorCastProducerOp", "linalg/FoldTensorCastConsumerOp",
        "linalg/InferStaticShapeOfOperands", "tensor.cast/ChainedTensorCast",
        "tensor.extract/ExtractFromTensorCast", "tensor.empty/FoldEmptyTensorWithCastOp",
        "tensor.empty/ReplaceEmptyTensorStaticShapeDims",
        "tensor.collapse_shape/FoldCollapseOfCastOp",
        "tensor.extract_slice/OpWithOffsetSizesAndStridesConstantArgumentFolder"]
        because "they move sizes into types, after @check_sizes has asserted that they agree"
    transform.whittle.trust [
        "tensor.dim/DimOfCastOp", "tensor.dim/DimOfDestStyleOp", "tensor.dim/DimOfReshapeOp",
        "tensor.empty/FoldEmptyTensorWithDimOp", "scf.forall/DimOfForallOp",
        "bufferization.to_tensor/DimOfToTensorFolder", "bufferization.to_buffer/DimOfCastOp",
        "bufferization.alloc_tensor/FoldDimOfAllocTensorOp"]
        because "they read a size from the operand that fixed it"
    transform.whittle.trust [
        "tensor.collapse_shape/ComposeReassociativeReshapeOps",
        "tensor.collapse_shape/ComposeCollapseOfExpandOp",
        "tensor.collapse_shape/FoldReshapeWithConstant",
        "tensor.expand_shape/ComposeReassociativeReshapeOps",
        "tensor.expand_shape/ComposeExpandOfCollapseOp",
        "tensor.expand_shape/FoldReshapeWithConstant", "tensor.concat/SingleInputConcatOp"]
        because "reshapes keep the order of elements, so two of them are one"
    transform.whittle.trust [
        "linalg.generic/EraseIdentityLinalgOp", "linalg/EraseDeadLinalgOp",
        "memref.copy/FoldEmptyCopy", "memref.copy/FoldSelfCopy", "memref.alloc/SimplifyDeadAlloc",
        "memref.alloca/SimplifyDeadAlloc"]
        because "they remove an op that changes nothing which is read; folders.mlir excepts a copy of a diagonal"
    transform.whittle.trust [
        "memref.alloc/SimplifyAllocConst",
        "memref.subview/OpWithOffsetSizesAndStridesConstantArgumentFolder",
        "memref.subview/SubViewOpMemRefCastFolder", "memref.subview/TrivialSubViewOpFolder",
        "memref.reinterpret_cast/ReinterpretCastOpExtractStridedMetadataFolder",
        "memref.reinterpret_cast/ReinterpretCastOpConstantFolder",
        "memref.collapse_shape/ComposeReassociativeReshapeOps",
        "memref.collapse_shape/ComposeCollapseOfExpandOp",
        "memref.collapse_shape/CollapseShapeOpMemRefCastFolder",
        "memref.expand_shape/ComposeReassociativeReshapeOps",
        "memref.expand_shape/ComposeExpandOfCollapseOp"]
        because "they move constants into a view's type, and merge views; folders.mlir excepts those whose type they get wrong"
    transform.whittle.trust [
        "bufferization.to_buffer/ToBufferToTensorFolding",
        "bufferization.dealloc/DeallocRemoveDuplicateDeallocMemrefs",
        "bufferization.dealloc/DeallocRemoveDuplicateRetainedMemrefs",
        "bufferization.dealloc/EraseEmptyDealloc", "bufferization.dealloc/EraseAlwaysFalseDealloc",
        "bufferization.dealloc/SkipExtractMetadataOfAlloc"]
        because "they tidy what bufferization itself has made"
    transform.whittle.trust [
        "vector.broadcast/BroadcastFolder", "vector.shuffle/ShuffleSplat",
        "vector.shuffle/ShuffleInterleave", "vector.extract/ExtractOpFromBroadcast",
        "vector.insert/InsertToBroadcast", "vector.reduction/ElideSingleElementReduction"]
        because "they follow each lane to its source, and touch no memory and no mask"
    transform.yield
  }
}
