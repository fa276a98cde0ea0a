// Checks a rule on programs that are built from its match side.
#pragma once

#include "rules/Rule.h"
#include "verify/Finding.h"

namespace whittle::verifier {

struct Effort {
  bool exhaustive = false; ///< Sweep up to 2^32 inputs where the solver gives no answer.
  double solver = 1;       ///< Scales the solver's limit; 0 leaves the solver out.
  unsigned threads = 1;
};

/// A rule that fires on no such program is unchecked, without a reason. If it builds ops of unknown
/// meaning, it is unchecked too, and the finding's `program` holds functions to run as examples.
Finding checkScalar(const Rule &rule, RuleEngine &engine, const Effort &effort);

} // namespace whittle::verifier
