// Finds programs of scalar and elementwise ops on which a rule fires.
#pragma once

#include "rules/Rule.h"

#include "mlir/IR/BuiltinOps.h"

#include <deque>

namespace whittle::verifier {

/// A module with one function, before and after the rule fired in it once.
struct Instance {
  mlir::OwningOpRef<mlir::ModuleOp> before, after;
  std::string error; ///< Why the rewrite failed, if it did.
  /// Constants that stand for any value.
  std::vector<mlir::TypedAttr> unknowns;
};

struct Instances {
  std::vector<Instance> all; ///< The plainest first.
  /// Whether the rule takes more constants than could be tried.
  bool hasOtherConstants = false;
  /// Whether the guards spell out each constant and length that they take, so that none was missed.
  bool isComplete = false;
  std::string error; ///< A mistake in the match side.
};

/// Gives up sooner on a rule that has examples to fall back on, and seems to need them.
Instances findInstances(const Rule &rule, RuleEngine &engine, bool hasExamples);

/// Makes the rule's guards take any CPU for the right one. `storage` must outlive its use.
void assumeFeatures(Rule &rule, std::deque<Native> &storage);

} // namespace whittle::verifier
