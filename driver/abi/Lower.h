// From a user's functions to the LLVM dialect.
#pragma once

#include "abi/Signature.h"

namespace whittle {

class Session;

/// Gives the exported functions buffer signatures, and runs the script on the program, followed by
/// `reference` if it stops short. Fails if an op is left that LLVM cannot take.
mlir::LogicalResult lowerProgram(Session &session, mlir::ModuleOp program,
                                 llvm::ArrayRef<Signature> exports, llvm::StringRef script);

/// Makes each function take its arguments and then its results as dense memrefs, but for scalar
/// arguments. All other functions become private.
void exportFunctions(mlir::ModuleOp program, llvm::ArrayRef<Signature> exports);

/// Adds the function that `signature.shapes()` describes.
mlir::LogicalResult addShapesFunction(Session &session, mlir::ModuleOp program,
                                      const Signature &signature);

} // namespace whittle
