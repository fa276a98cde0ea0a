// The two ways in which a template copies ops: to another shape, and to another place.
#pragma once

#include "rules/Native.h"

#include "mlir/IR/IRMapping.h"

namespace whittle {

/// A scalar repeated to the shape of `like`, which may be a scalar, a vector or any ranked tensor.
mlir::Value splatLike(mlir::OpBuilder &builder, mlir::Location loc, mlir::Value scalar,
                      mlir::Value like);

/// Copies ops that were written for scalars onto vectors or tensors.
class Lifter {
public:
  explicit Lifter(Site &site) : site(site) {}

  /// Each actual value has its formal's type, or a shape of it.
  mlir::LogicalResult bind(mlir::ValueRange formals, mlir::ValueRange actuals);
  mlir::Operation *clone(mlir::Operation &op);
  Values lookup(mlir::ValueRange formals) const;
  /// As `lookup`, with those that stayed scalar given the shape too.
  Values results(mlir::ValueRange formals);

private:
  bool isLifted(mlir::Value formal) const;

  Site &site;
  mlir::IRMapping map;
  mlir::Value shaped;
};

/// `operands` is a value and then pairs of an old and a new value. Copies to the insertion point
/// the ops behind the first value that cannot be reached from there, with new for old. With
/// `wholeBlock`, copies all of that value's block instead, and returns what the block yields.
mlir::FailureOr<Values> recompute(Site &site, mlir::ValueRange operands, bool wholeBlock);

} // namespace whittle
