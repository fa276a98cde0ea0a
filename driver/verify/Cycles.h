// Finds rules that never stop firing.
#pragma once

#include "rules/Rule.h"
#include "session/Session.h"

namespace whittle::verifier {

/// Applies a rule to `programs`, with the others of each stage that takes it in, or else alone.
/// Says what went round in circles, or nothing.
std::string findCycle(Session &session, Rule &rule, llvm::StringRef programs);

} // namespace whittle::verifier
