// Finds programs of scalar and elementwise ops on which a rule fires.
#pragma once

#include "rules/Rule.h"

#include "mlir/IR/BuiltinOps.h"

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
  std::string error; ///< A mistake in the match side.
};

/// `patience` is how many programs are tried before giving up on a rule that matches none.
Instances findInstances(const Rule &rule, RuleEngine &engine, unsigned patience);

} // namespace whittle::verifier
