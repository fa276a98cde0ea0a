// LLVM's optimiser and code generator, set up for a target.
#pragma once

#include "codegen/Translate.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace whittle {

class Session;

class Backend {
public:
  explicit Backend(const Session &session);
  ~Backend();

  std::optional<Translation> translate(mlir::ModuleOp program) const;
  void optimize(llvm::Module &module) const;
  llvm::Expected<std::string> emitObject(llvm::Module &module) const;
  llvm::Expected<std::string> emitAssembly(llvm::Module &module) const;

private:
  const Session &session;
  std::unique_ptr<llvm::TargetMachine> machine;
};

/// Puts the big constants back into an optimised module, as plain bytes.
void embedBlobs(Translation &translation);

/// Links an object file with libc, libm and, if asked, OpenMP.
llvm::Expected<std::string> linkSharedLibrary(llvm::StringRef object, const Target &target,
                                              bool withOpenMP);

} // namespace whittle
