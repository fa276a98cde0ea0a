// Upstream's folders and canonicalization patterns, less those that change a result.
#pragma once

#include "mlir/IR/PatternMatch.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

namespace whittle {

/// False where upstream would compute other bits than docs/numerics.md asks for.
bool isSafeToFold(mlir::Operation *op);

/// Folds `op` if that is safe, and says whether anything changed.
bool foldSafely(mlir::RewriterBase &rewriter, mlir::Operation *op);

/// The canonicalization patterns of all loaded dialects. Ask `isSafeToFold` before trying one.
mlir::FrozenRewritePatternSet canonicalizationPatterns(mlir::MLIRContext &context);

} // namespace whittle
