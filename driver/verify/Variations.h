// Small changes to the IR around an op, each of which one of a rule's guards may exist to refuse.
#pragma once

#include "mlir/IR/Operation.h"

#include <random>

namespace whittle::verifier {

/// Has the interpreter look for races in a `scf.for`. A variation in which a loop belies its mark
/// `parallel` is then undefined, and shows nothing.
constexpr llvm::StringLiteral claimsParallel = "verify.parallel";

/// Changes one op near `root`: a number, a list, a map, an operand or its name, or else puts a
/// write before it. Marks stay as they are, and the result may be invalid. Gives the op that now
/// stands for `root`, or null if it found nothing to change.
/// Only the nearest `reach` ops are changed.
mlir::Operation *varyAround(mlir::Operation *root, size_t reach, std::mt19937 &random);

/// Cuts each loop around `root` to two iterations, unless `isFit` then fails. That leaves the
/// interpreter time for many more variations.
void shortenLoopsAround(mlir::Operation *root, llvm::function_ref<bool()> isFit);

} // namespace whittle::verifier
