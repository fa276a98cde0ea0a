// `--quantize`, repeated: which weights get which format.
#pragma once

#include "session/Session.h"

namespace whittle {

/// Reports what is wrong with the items, each `FORMAT` or `PATTERN=FORMAT`, whatever the program.
mlir::LogicalResult checkRecipe(Session &session, llvm::ArrayRef<std::string> items);

/// Gives each weight the format of the first pattern that matches its name, or else the plain one.
mlir::LogicalResult applyRecipe(Session &session, mlir::ModuleOp program,
                                llvm::ArrayRef<std::string> items);

} // namespace whittle
