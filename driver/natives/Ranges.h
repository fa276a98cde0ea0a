#pragma once

#include "numeric/FloatFormat.h"

#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace whittle {

/// The format of a float type or of a shaped type's float elements.
std::optional<FloatFormat> elementFormat(mlir::Type type);

using KnownRanges = llvm::SmallDenseMap<mlir::Value, mlir::ConstantIntRanges>;
/// What an integer can be, going by `depth` ops behind it and by what is `known`, which it adds to.
mlir::ConstantIntRanges rangeOf(mlir::Value value, int64_t depth, KnownRanges &known);

} // namespace whittle
