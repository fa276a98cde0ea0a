// A line on the terminal that says what a long compile is doing.
#pragma once

#include "support/Options.h"

#include "mlir/IR/Diagnostics.h"

#include <chrono>

namespace whittle {

/// While it lives, shows what is announced in its context. Shows nothing in its first second,
/// unless standard error is a terminal, or if a debugging option writes there.
class Progress {
public:
  Progress(mlir::MLIRContext &context, const Options &options);
  ~Progress();
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  /// Names the step that is about to start. An empty name wipes the line.
  static void announce(mlir::MLIRContext &context, const llvm::Twine &step);

  /// Wipes the line, for what is printed next.
  void clear();

private:
  void show(llvm::StringRef step);

  mlir::MLIRContext &context;
  std::optional<mlir::ScopedDiagnosticHandler> beforeDiagnostics;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  bool isShown = false;
};

} // namespace whittle
