// Stands between the interpreter and each transform op, since upstream's ops trust their input.
#pragma once

#include "mlir/IR/OperationSupport.h"

namespace whittle {

/// From now on, ops of this name refuse what is known to corrupt memory, and can be blamed.
void guardTransform(mlir::OperationName name);

/// For a signal handler: starts an error at the op that this thread is applying, if there is one.
bool blameRunningTransform(llvm::raw_ostream &out);

} // namespace whittle
