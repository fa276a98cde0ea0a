// Lets the verifier see a program between the steps of its compilation.
#pragma once

#include "rules/Rule.h"

namespace whittle {

/// While one lives, it hears of all that its engine does on this thread.
class Watcher {
public:
  explicit Watcher(const RuleEngine &engine)
      : engine(engine), outer(std::exchange(innermost, this)) {}
  Watcher(const Watcher &) = delete;
  virtual ~Watcher() { innermost = outer; }

  static Watcher *of(const RuleEngine &engine) {
    return innermost && &innermost->engine == &engine ? innermost : nullptr;
  }

  virtual void beforeFiring(const Rule &rule, mlir::Operation *root) = 0;
  /// Only if the firing succeeded.
  virtual void afterFiring(const Rule &rule) = 0;
  /// Only in scripts that are loaded while it lives.
  virtual void afterStage(llvm::StringRef, mlir::Operation *) {}

private:
  static inline thread_local Watcher *innermost = nullptr;
  const RuleEngine &engine;
  Watcher *outer;
};

} // namespace whittle
