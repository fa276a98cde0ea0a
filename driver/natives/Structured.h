// What the natives that rebuild linalg ops share.
#pragma once

#include "natives/Natives.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace whittle {

/// A generic whose body is built by `body`, with the rule's own builder.
Values createGeneric(Site &site, mlir::ValueRange inputs, mlir::ValueRange inits,
                     llvm::ArrayRef<mlir::AffineMap> maps,
                     llvm::ArrayRef<mlir::utils::IteratorType> kinds,
                     llvm::function_ref<void(mlir::ValueRange)> body);

/// Copies a body, but for its terminator, and returns what it yields.
Values copyBody(Site &site, mlir::linalg::LinalgOp op, mlir::IRMapping &mapping,
                llvm::function_ref<mlir::Value(unsigned)> indexOfLoop);

/// The indices of `count` loops of the op that is being built.
llvm::SmallVector<mlir::OpFoldResult> loopIndices(Site &site, unsigned first, unsigned count);

/// One result of a map.
mlir::Value applyMap(Site &site, mlir::AffineMap map, unsigned result,
                     llvm::ArrayRef<mlir::OpFoldResult> operands);

/// The slice of a linalg op's result, from an op on slices of its operands; null if it has none.
mlir::Value computeSlice(Site &site, mlir::tensor::ExtractSliceOp slice);

void addIterationNatives(NativeTable &table);
void addPieceNatives(NativeTable &table);

} // namespace whittle
