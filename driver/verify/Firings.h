// Checks a rule by interpreting a program just before and just after the rule fires in it.
#pragma once

#include "rules/Watcher.h"
#include "verify/Execution.h"
#include "verify/Judge.h"

namespace whittle::verifier {

/// Fires `recipe.first` once at each op of `program`, and of variants of it. Leaves in `exports`
/// the functions that it changed and that the interpreter cannot run. Sets `end` if the rule fails.
void judgeDirectly(const Recipe &recipe, mlir::ModuleOp program, std::vector<Signature> &exports,
                   Execution &execution);

/// Judges the first firings of `recipe.watched` while a script runs, or else variations of the IR
/// that each of them saw.
class FiringWatcher : public Watcher {
public:
  FiringWatcher(const Recipe &recipe, mlir::ModuleOp source, llvm::ArrayRef<Signature> exports,
                Execution &execution);

private:
  void beforeFiring(const Rule &rule, mlir::Operation *root) override;
  void afterFiring(const Rule &rule) override;

  const Recipe &recipe;
  mlir::ModuleOp source, program;
  llvm::ArrayRef<Signature> exports;
  Execution &execution;
  mlir::OwningOpRef<mlir::ModuleOp> earlier;
  mlir::Operation *earlierRoot = nullptr;
  bool isVarying = false;
  const Signature *function = nullptr;
  std::map<const Rule *, std::set<const Signature *>> seen;
};

/// The module around an op, or the op itself.
mlir::ModuleOp programOf(mlir::Operation *op);
/// An exported function, under the name that it has before or while it is lowered. May be null.
mlir::func::FuncOp functionIn(mlir::ModuleOp program, const Signature &signature);

} // namespace whittle::verifier
