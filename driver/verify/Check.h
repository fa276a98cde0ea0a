// Runs a function in the interpreter, for `whittle run --check`.
#pragma once

#include "abi/Signature.h"

namespace whittle::verifier {

/// The results, and then the final contents of the memref arguments. Fails after a diagnostic at
/// the first op that does what is undefined, or at the one that spoilt a result.
mlir::FailureOr<std::vector<Tensor>> runChecked(mlir::ModuleOp program, const Signature &signature,
                                                llvm::ArrayRef<Tensor> arguments);

} // namespace whittle::verifier
