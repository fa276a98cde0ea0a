// Runs the rewrite side of a rule, and checks what it built.
#pragma once

#include "rules/Rule.h"

namespace whittle {

/// Fires `site.rule`, whose match at `root` gave `bindings`. On failure the rule has been blamed,
/// and the IR may be invalid. With `trace`, prints the change as a diff.
mlir::LogicalResult rewrite(Site &site, mlir::Operation *root, Bindings &bindings, bool trace);

} // namespace whittle
