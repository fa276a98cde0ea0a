// The CPU that code is generated for.
#pragma once

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <string>

namespace whittle {

struct Target {
  /// `cpu` is an LLVM CPU name of any supported architecture; empty or `native` is the host.
  /// `threads` 0 is all the host's cores.
  static llvm::Expected<Target> create(llvm::StringRef cpu, unsigned threads);

  /// `feature` is an LLVM feature such as `avx2`, or the architecture: `x86_64`, `aarch64`.
  bool has(llvm::StringRef feature) const { return enabled.contains(feature); }

  /// All that `has` could be true of, on any target.
  static llvm::StringSet<> knownFeatures();

  std::string triple;
  std::string cpu;
  std::string features; ///< As LLVM's code generator takes them: `+avx2,-sse4a`.
  llvm::StringSet<> enabled;
  unsigned threads = 1;
};

/// Linux kills a process that uses AMX's tiles before it has asked for them by this system call.
constexpr long archPrctl = 158, requestState = 0x1023, tileState = 18;
/// Asks for this process and its children. False if the CPU has no tiles, or Linux refuses.
bool requestTiles();

} // namespace whittle
