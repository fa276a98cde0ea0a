#pragma once

#include "numeric/FloatFormat.h"

#include "mlir/IR/Types.h"

namespace whittle {

/// The format of a float type or of a shaped type's float elements.
std::optional<FloatFormat> elementFormat(mlir::Type type);

} // namespace whittle
