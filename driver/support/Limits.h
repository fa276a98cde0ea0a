// Quick refusals of input that would exhaust the stack.
#pragma once

#include "llvm/Support/Error.h"

namespace whittle {

constexpr int maxNesting = 500;

/// Refuses MLIR or PDLL text whose brackets nest deeper than `maxNesting`.
llvm::Error checkNesting(llvm::StringRef text, llvm::StringRef path);

} // namespace whittle
