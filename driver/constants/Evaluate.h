// Compiles ops that depend only on constants, and runs them now.
#pragma once

#include "support/Options.h"

#include "mlir/IR/PatternMatch.h"

namespace whittle {

/// Replaces the ops' results by constants. It is what `Options::evaluate` should hold.
mlir::LogicalResult evaluateConstants(llvm::ArrayRef<mlir::Operation *> ops, llvm::StringRef script,
                                      const Options &outer, mlir::RewriterBase &rewriter);

} // namespace whittle
