// Applies rules. It interprets PDL itself, so that guards run as written and a failure has a line.
#pragma once

#include "rules/Templates.h"
#include "support/Target.h"

#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "llvm/ADT/StringSet.h"

namespace whittle {

struct ApplyOptions {
  bool fold = true;          ///< Also fold ops, where that is safe.
  bool canonicalize = false; ///< Also run upstream's canonicalization patterns, likewise.
  bool cse = false;          ///< Also merge equal ops.
  mlir::OpBuilder::Listener *listener = nullptr;
};

class RuleEngine {
public:
  RuleEngine(mlir::MLIRContext &context, llvm::SourceMgr &sources, Catalog &catalog,
             NativeTable natives, const Options &options, const Target &target);

  /// Rewrites the ops inside `scope` until nothing changes. Skips rules that are disabled or that
  /// the numerics mode does not allow.
  mlir::LogicalResult apply(mlir::Operation *scope, llvm::ArrayRef<Rule *> rules,
                            const ApplyOptions &how = {});

  /// Runs only the match side of a rule.
  bool matches(Rule &rule, mlir::Operation *op);

  /// Fires a rule at `op` if it matches there, whatever the numerics mode, and says whether it did.
  mlir::FailureOr<bool> fire(Rule &rule, mlir::Operation *op, mlir::RewriterBase &rewriter);

  /// Stops the run. For a native that has reported a mistake in the rule that calls it.
  void abandon() { abandoned = true; }
  /// Whether the run was abandoned since this was last asked.
  bool takeAbandoned() { return std::exchange(abandoned, false); }

  /// Sets a parameter, unless the user or an earlier definition has.
  void define(llvm::StringRef name, int64_t value) { parameters.try_emplace(name, value); }
  /// Reports a parameter that nothing defines.
  std::optional<int64_t> parameter(llvm::StringRef name, mlir::Location loc);
  /// Those that have been read, with their values.
  const std::map<std::string, int64_t> &usedParameters() const { return used; }
  void noteUse(llvm::StringRef name, int64_t value) { used[name.str()] = value; }
  /// Called once, if a parameter is wanted that no script has defined yet.
  std::function<void()> defineDefaults;

  /// Prints what `--rule-stats` and `--why-not` have left to say.
  void printSummary(llvm::raw_ostream &out);

  RuleLibrary &library() { return rules; }
  Templates &templates() { return inliner; }
  const Options &options;
  const Target &target;

private:
  class Run;
  bool match(Site &site, mlir::Operation *op, Bindings &bindings);

  mlir::MLIRContext &context;
  NativeTable natives;
  RuleLibrary rules;
  Templates inliner;
  llvm::StringMap<int64_t> parameters;
  std::map<std::string, int64_t> used;
  llvm::DenseSet<std::pair<mlir::Location, mlir::StringAttr>> explained;
  mlir::FrozenRewritePatternSet canonicalization;
  size_t canonicalizedOps = 0;
  unsigned matchDepth = 0;
  bool abandoned = false;
};

} // namespace whittle
