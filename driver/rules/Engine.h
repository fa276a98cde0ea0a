// Applies rules. It interprets PDL itself, so that guards run as written and a failure has a line.
#pragma once

#include "rules/Kernels.h"
#include "rules/Templates.h"
#include "rules/Trust.h"
#include "support/Target.h"

namespace whittle {

/// The scripts that the engine runs itself.
constexpr llvm::StringLiteral defaultsScript = "targets/defaults", trustScript = "upstream/trusted";

struct ApplyOptions {
  bool canonicalize = false; ///< Also run the canonicalization patterns that are trusted.
  bool cse = false;          ///< Also merge equal ops.
  bool plainly = false;      ///< Of all that is trusted, run only the essential folders.
  const mlir::FrozenRewritePatternSet *patterns = nullptr; ///< More of upstream's, to run too.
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
  void abandon() { abandoned = true, ++mistakes; }
  /// How often it has been.
  unsigned mistakes = 0;
  /// Whether the run was abandoned since this was last asked.
  bool takeAbandoned() { return std::exchange(abandoned, false); }

  /// Sets a parameter, unless the user or an earlier definition has.
  void define(llvm::StringRef name, int64_t value) { parameters.try_emplace(name, value); }
  /// Reports a parameter that nothing defines.
  std::optional<int64_t> parameter(llvm::StringRef name, mlir::Location loc);
  /// Those that have been read, with their values.
  const std::map<std::string, int64_t> &usedParameters() const { return used; }
  void noteUse(llvm::StringRef name, int64_t value) { used[name.str()] = value; }

  /// Whether the catalog lets upstream fold this op.
  bool mayFold(mlir::Operation *op, bool plainly = false);
  Trust trust;

  /// The values that each parameter may have, where its definition says.
  llvm::StringMap<std::pair<int64_t, int64_t>> ranges;
  /// Filled if `Options::reportKernels` is set.
  std::vector<KernelReport> kernels;

  /// Runs a script that only declares things, such as the parameters' defaults.
  std::function<mlir::LogicalResult(llvm::StringRef script)> runDeclarations;

  /// Prints what `--rule-stats` and `--why-not` have left to say.
  void printSummary(llvm::raw_ostream &out);

  RuleLibrary &library() { return rules; }
  Templates &templates() { return inliner; }
  const Options &options;
  const Target &target;

private:
  class Run;
  bool match(Site &site, mlir::Operation *op, Bindings &bindings);
  /// Runs such a script when it is first needed.
  mlir::LogicalResult declare(llvm::StringRef script);

  mlir::MLIRContext &context;
  NativeTable natives;
  RuleLibrary rules;
  Templates inliner;
  llvm::StringMap<int64_t> parameters;
  std::map<std::string, int64_t> used;
  llvm::DenseSet<std::pair<mlir::Location, mlir::StringAttr>> explained;
  llvm::StringMap<bool> declared;
  std::map<std::string, uint64_t> upstreamFirings;
  /// What predicates have said during one match, in which the IR stays the same. An entry without
  /// a value is still being worked out.
  llvm::DenseMap<std::pair<Rule *, mlir::Operation *>, std::optional<bool>> answers;
  unsigned matchDepth = 0;
  bool abandoned = false;
};

/// Equal for ops whose regions hold the same IR.
llvm::hash_code digestOf(mlir::Operation *scope);

} // namespace whittle
