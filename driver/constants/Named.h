// Gives the weights that a program only names their data.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace whittle {

/// Fills each `dense_resource` that has no data from the tensor of its name in the .safetensors
/// `files`, of which later ones win. The data stays mapped, and is copied only to convert it.
/// With `keepPacked`, converted sub-byte elements become bit streams.
mlir::LogicalResult bindNamedWeights(mlir::ModuleOp program, llvm::ArrayRef<std::string> files,
                                     bool keepPacked);

} // namespace whittle
