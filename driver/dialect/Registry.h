#pragma once

namespace mlir {
class DialectRegistry;
}

namespace whittle {

/// Registers our dialects, and every upstream dialect, extension and pass.
void registerEverything(mlir::DialectRegistry &registry);

} // namespace whittle
