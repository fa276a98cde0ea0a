// Checks one compilation, stage by stage, for `whittle verify --program`.
#pragma once

#include "session/Session.h"

namespace whittle::verifier {

/// Prints a line for each stage that changes the program, and the first stage and rule that change
/// a result. Fails if there is one, if nothing could be checked, or after a diagnostic.
mlir::LogicalResult verifyProgram(Session &session, llvm::StringRef path,
                                  llvm::ArrayRef<std::string> selectors, llvm::StringRef script,
                                  bool asJson, llvm::raw_ostream &out);

} // namespace whittle::verifier
