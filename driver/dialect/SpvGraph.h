// Rules create the spv_graph ops by name, so only the dialect and their encoding are declared here.
#pragma once

#include "mlir/IR/Dialect.h"

#include "dialect/SpvGraphDialect.h.inc"

namespace whittle::spv_graph {

/// The extended instruction set that the ops belong to.
constexpr llvm::StringLiteral instructionSet = "TOSA.001000.1";

struct Encoding {
  int opcode; ///< Negative for a constant.
  /// The arguments in order, parted by spaces: an attribute's name, or `_` for the next operand.
  /// Any operands that are left follow.
  llvm::StringLiteral layout;
};

/// Null for an op of another dialect.
const Encoding *encodingOf(mlir::Operation *op);

} // namespace whittle::spv_graph
