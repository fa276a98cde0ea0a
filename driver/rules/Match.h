// Runs the match side of a rule.
#pragma once

#include "rules/Rule.h"

namespace whittle {

/// The check at which a match failed.
struct Mismatch {
  std::optional<mlir::Location> where;
  std::string reason;
};

/// Matches `site.rule` with `op` as its root. Describes a failure in `why`, unless that is null.
bool match(Site &site, mlir::Operation *op, Bindings &bindings, Mismatch *why);

/// Calls the native of a PDL call op, once `arguments` have the kinds that it takes. Returns
/// nothing if it declines.
std::optional<Item> callNative(Site &site, mlir::Operation *call,
                               llvm::MutableArrayRef<Item> arguments);

/// "Name(arguments)", for messages.
std::string describeCall(mlir::Operation *call, llvm::ArrayRef<Item> arguments);

} // namespace whittle
