#pragma once

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/IR/TransformTypes.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"

#include <chrono>

#define GET_OP_CLASSES
#include "script/TransformOps.h.inc"

namespace whittle {
class Catalog;
class RuleEngine;

/// How our transform ops reach the engine of the script that runs them.
struct EngineLink : mlir::transform::TransformState::Extension {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EngineLink)
  EngineLink(mlir::transform::TransformState &state, RuleEngine &engine, Catalog &catalog)
      : Extension(state), engine(engine), catalog(catalog) {}

  /// The plugin sets this, to run an op's action where upstream's interpreter has made no link.
  static inline mlir::LogicalResult (*lend)(
      mlir::Operation *op, mlir::transform::TransformState &state,
      llvm::function_ref<mlir::LogicalResult(RuleEngine &)> action) = nullptr;

  /// Takes an op out of every handle.
  void forget(mlir::Operation *op) { (void)replacePayloadOp(op, nullptr); }
  /// Takes the ops inside `scope` out of every handle, before something erases them unobserved.
  void forgetOpsInside(mlir::Operation *scope);

  RuleEngine &engine;
  bool isPlain = false; ///< Inside `transform.whittle.plainly`.
  Catalog &catalog;
  std::chrono::steady_clock::time_point stageStart = std::chrono::steady_clock::now();
};

namespace script {
using Outcome = mlir::DiagnosedSilenceableFailure;
using Effects = llvm::SmallVectorImpl<mlir::MemoryEffects::EffectInstance>;

/// Runs `action` with the engine of the script that holds `op`. `action` reports its own failure.
Outcome withEngine(mlir::Operation *op, mlir::transform::TransformState &state,
                   llvm::function_ref<mlir::LogicalResult(RuleEngine &)> action);

/// The ops inside the targets that any of the selected rules matches.
mlir::FailureOr<llvm::SmallVector<mlir::Operation *>>
findMatches(mlir::ArrayAttr names, mlir::Value targets, mlir::Location loc,
            mlir::transform::TransformState &state, RuleEngine &engine);
} // namespace script

} // namespace whittle
