#pragma once

namespace mlir {
class DialectRegistry;
}

namespace whittle {

void registerOwnDialects(mlir::DialectRegistry &registry);

/// Registers our dialects, and every upstream dialect, extension and pass.
void registerEverything(mlir::DialectRegistry &registry);

} // namespace whittle
