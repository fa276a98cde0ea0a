// Checks structural rules by running example programs.
#pragma once

#include "rules/Rule.h"
#include "session/Session.h"
#include "verify/Finding.h"

namespace whittle::verifier {

/// `findings` holds what the scalar check made of each rule, and gets the final word.
void checkExamples(Session &session, llvm::ArrayRef<Rule *> rules, std::vector<Finding> &findings);

} // namespace whittle::verifier
