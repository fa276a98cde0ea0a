// Checks rules, and reports on them.
#pragma once

#include "session/Session.h"
#include "verify/Scalar.h"

namespace whittle::verifier {

struct Entry {
  std::string name, file;
  unsigned line = 0;
  std::string selector; ///< What finds the rule's file again, from any folder.
  Finding finding;
};

/// One entry for each selected rule. The rules of a file that does not load are unchecked. Fails,
/// after a diagnostic, only for a selector that names nothing.
mlir::FailureOr<std::vector<Entry>>
verifyRules(Session &session, llvm::ArrayRef<std::string> selectors, Effort effort);

void printText(llvm::ArrayRef<Entry> entries, llvm::raw_ostream &out,
               llvm::StringRef noun = "rule");
void printJson(llvm::ArrayRef<Entry> entries, llvm::raw_ostream &out);

/// A lit test that fails for as long as a refuted rule stays wrong.
std::string reproducer(const Entry &entry, const Options &options);

} // namespace whittle::verifier
