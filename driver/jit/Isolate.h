#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace whittle {

/// Runs `work` in a child process and returns what it wrote, so that generated code which crashes,
/// tramples memory or runs past `timeLimit` seconds (0 for none) is only an error here.
llvm::Expected<std::string> runIsolated(llvm::function_ref<llvm::Error(llvm::raw_ostream &)> work,
                                        unsigned timeLimit = 0);

} // namespace whittle
