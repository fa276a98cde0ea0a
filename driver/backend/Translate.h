// From the LLVM dialect to LLVM IR.
#pragma once

#include "abi/Signature.h"
#include "support/Target.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace whittle {

/// A big constant, which the module only declares so that LLVM never walks its elements.
struct Blob {
  std::string symbol;
  llvm::StringRef data; ///< Owned by the MLIR context.
};

struct Translation {
  std::unique_ptr<llvm::LLVMContext> context;
  std::unique_ptr<llvm::Module> module;
  std::vector<Assertion> assertions;
  std::vector<Blob> blobs;

  bool usesOpenMP() const;
};

/// Translates a lowered program, which is used up. Failed assertions become calls to the runtime,
/// and those among `numbered` keep their statuses.
std::optional<Translation> translateProgram(mlir::ModuleOp program, const Target &target,
                                            const llvm::DataLayout &layout, size_t smallestBlob,
                                            llvm::ArrayRef<Assertion> numbered);

} // namespace whittle
