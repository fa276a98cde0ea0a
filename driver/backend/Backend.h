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

  static constexpr size_t usualBlob = 1 << 16;
  /// Constants of `smallestBlob` bytes or more become blobs. See `translateProgram`.
  std::optional<Translation> translate(mlir::ModuleOp program, size_t smallestBlob = usualBlob,
                                       llvm::ArrayRef<Assertion> numbered = {}) const;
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

/// Links an object file and the `main` in a C source into a static program.
llvm::Expected<std::string> linkProgram(Code object, llvm::StringRef source, const Target &target);

/// Says what `linkProgram` would lack, if anything.
llvm::Error checkCanLinkProgram(const Target &target);

} // namespace whittle
