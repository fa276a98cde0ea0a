// LLVM's optimiser and code generator, set up for a target.
#pragma once

#include "backend/Translate.h"

#include "llvm/ADT/SmallString.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace whittle {

class Session;

/// The contents of a file of code, which may be as large as a model's weights.
using Code = llvm::SmallString<0>;

class Backend {
public:
  explicit Backend(const Session &session);
  ~Backend();

  /// Constants of `smallestBlob` bytes or more become blobs.
  std::optional<Translation> translate(mlir::ModuleOp program, size_t smallestBlob = 1 << 16) const;
  void optimize(llvm::Module &module) const;
  llvm::Expected<Code> emitObject(llvm::Module &module) const;
  llvm::Expected<Code> emitAssembly(llvm::Module &module) const;

private:
  const Session &session;
  std::unique_ptr<llvm::TargetMachine> machine;
};

/// Puts the big constants back into an optimised module, as plain bytes.
void embedBlobs(Translation &translation);

/// An object file that holds the big constants too. LLVM only leaves room for them, since it would
/// keep two more copies of each.
llvm::Expected<Code> emitObjectWithBlobs(const Backend &backend, Translation &translation);

/// Links an object file with libc, libm and, if asked, OpenMP.
llvm::Expected<std::string> linkSharedLibrary(Code object, const Target &target, bool withOpenMP);

} // namespace whittle
