// The half of the ABI wrapper that is written in LLVM IR.
#pragma once

#include "abi/Signature.h"
#include "support/Target.h"

namespace llvm {
class Module;
} // namespace llvm

namespace whittle {

/// Defines the C functions of docs/c-abi.md.
mlir::LogicalResult addCFunctions(llvm::Module &module, llvm::ArrayRef<Signature> exports,
                                  llvm::StringRef prefix, const Target &target);

/// Takes the C function's parameters as one 64-bit word each, and also gives the most bytes that
/// the call held at once.
using PackedFunction = int (*)(const uint64_t *words, uint64_t *peakBytes);

/// Defines a `PackedFunction` for each C function, under `getPackedName`.
mlir::LogicalResult addPackedFunctions(llvm::Module &module, llvm::ArrayRef<Signature> exports);

std::string getPackedName(const Signature &signature);

} // namespace whittle
