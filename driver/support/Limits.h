// Quick refusals of input that would exhaust the stack.
#pragma once

#include "llvm/Support/Error.h"

namespace whittle {

/// Upstream walks IR and affine expressions by recursion. Only the pages in use cost memory.
constexpr unsigned stackBytes = 1U << 30;

constexpr int maxNesting = 500;

/// Refuses MLIR or PDLL text whose brackets nest deeper than `maxNesting`.
llvm::Error checkNesting(llvm::StringRef text, llvm::StringRef path);

} // namespace whittle
