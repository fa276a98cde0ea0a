// Loads, links, checks and runs Transform scripts.
#pragma once

#include "catalog/Catalog.h"

#include "mlir/IR/BuiltinOps.h"

namespace whittle {

class RuleEngine;

void registerScriptOps(mlir::DialectRegistry &registry);

struct ScriptParameter {
  std::string name;
  std::vector<int64_t> candidates; ///< What a search may try; empty if it is not tunable.
};

/// A script with all the sequences that it includes from the catalog.
class Script {
public:
  /// `script` is a name in the catalog or a path. Reports its own failure.
  static std::optional<Script> load(llvm::StringRef script, Catalog &catalog, RuleEngine &engine,
                                    mlir::MLIRContext &context);

  /// Likewise, a script that runs one of the catalog's sequences.
  static std::optional<Script> ofSequence(llvm::StringRef sequence, Catalog &catalog,
                                          RuleEngine &engine, mlir::Location loc);

  mlir::LogicalResult run(mlir::Operation *program);

  /// What it defines or reads with `transform.whittle` ops, and its `transform.tune.knob`s.
  std::vector<ScriptParameter> parameters();

private:
  Script(Catalog &catalog, RuleEngine &engine) : catalog(&catalog), engine(&engine) {}
  mlir::LogicalResult linkAndCheck();

  Catalog *catalog;
  RuleEngine *engine;
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

} // namespace whittle
