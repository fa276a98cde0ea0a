// One use of the compiler: a context, a catalog and the options. Commands are thin layers on this.
#pragma once

#include "script/Script.h"
#include "support/Options.h"
#include "support/Target.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"

#include <memory>

namespace whittle {

class Catalog;
class RuleEngine;

/// Methods that return null or failure have already printed their diagnostics.
class Session {
public:
  /// Makes its own context unless given one, which must know our dialects and outlive the session.
  /// Printing diagnostics is then up to that context's owner.
  static llvm::Expected<std::unique_ptr<Session>> create(Options options,
                                                         mlir::MLIRContext *context = nullptr);
  /// Prints `--rule-stats`.
  ~Session();

  mlir::MLIRContext &context();
  llvm::SourceMgr &sources();
  const Options &options() const;
  const Target &target() const;
  Catalog &catalog();
  RuleEngine &rules();

  /// Parses and verifies MLIR text or bytecode; `-` is standard input.
  mlir::OwningOpRef<mlir::ModuleOp> readProgram(llvm::StringRef path);

  /// As `readProgram`, for bytes in memory. The buffer's name is the file in locations.
  mlir::OwningOpRef<mlir::ModuleOp> parseProgram(std::unique_ptr<llvm::MemoryBuffer> buffer);

  /// Applies the selected rules, together, to a fixed point.
  mlir::LogicalResult applyRules(mlir::ModuleOp program, llvm::ArrayRef<std::string> selectors);

  /// Runs a script, given by name or path.
  mlir::LogicalResult runScript(mlir::ModuleOp program, llvm::StringRef script);

  /// The parameters of a script, and of the catalog's targets.
  mlir::FailureOr<std::vector<ScriptParameter>> parameters(llvm::StringRef script);

  /// Sets parameters as `--param` does. Call it before any rule or script has run.
  void addParameters(const std::map<std::string, int64_t> &values);

  /// Reports a name in the options that neither the catalog nor these rules and this script know.
  mlir::LogicalResult checkNames(llvm::ArrayRef<std::string> selectors, llvm::StringRef script);

private:
  struct State;
  explicit Session(std::unique_ptr<State> state);
  std::unique_ptr<State> state;
};

} // namespace whittle
