// Runs code for another architecture under qemu-user.
#pragma once

#include "backend/Backend.h"

namespace whittle {

class Emulator {
public:
  /// Says why code for `target` cannot be emulated here, if it cannot.
  static llvm::Error check(const Target &target);

  /// Makes a program of the translation's `PackedFunction`s with these names.
  static llvm::Expected<Emulator> link(const Backend &backend, Translation &translation,
                                       const Target &target, std::vector<std::string> functions);

  /// The bytes that one of a call's words points to.
  struct Buffer {
    unsigned word;
    llvm::MutableArrayRef<char> bytes;
  };

  /// Calls a function in a new process, copies the buffers back, and returns its `Status`. If
  /// that process crashes, so does this one, as after a native call: see `runIsolated`.
  int call(llvm::StringRef function, llvm::ArrayRef<uint64_t> words,
           llvm::ArrayRef<Buffer> buffers) const;

private:
  std::string qemu, program;
  std::vector<std::string> functions;
};

} // namespace whittle
