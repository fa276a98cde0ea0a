#pragma once

#include "abi/Signature.h"

namespace whittle {

class Session;

/// The arithmetic that a call asks for, as the program is written: that of its linalg reductions,
/// so 2mnk for a product however its operands are decoded, or where it has none, of its other
/// linalg ops. Nothing if that is zero, or if a loop's length is not known from the arguments.
std::optional<double> countOperations(Session &session, mlir::ModuleOp program,
                                      const Signature &signature, llvm::ArrayRef<Tensor> arguments);

} // namespace whittle
