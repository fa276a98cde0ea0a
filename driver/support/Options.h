// What a user can ask of any command, free of how the command line spells it.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/LogicalResult.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mlir {
class Operation;
class RewriterBase;
} // namespace mlir

namespace whittle {

/// Ordered: each mode permits all that the earlier ones do.
enum class Numerics : uint8_t { Strict, Relaxed, Int8, Fast };

constexpr std::array allNumerics = {Numerics::Strict, Numerics::Relaxed, Numerics::Int8,
                                    Numerics::Fast};

inline llvm::StringRef toString(Numerics mode) {
  return std::array{"strict", "relaxed", "int8", "fast"}[size_t(mode)];
}

inline std::optional<Numerics> parseNumerics(llvm::StringRef name) {
  for (Numerics mode : allNumerics)
    if (toString(mode) == name)
      return mode;
  return std::nullopt;
}

constexpr unsigned maxThreads = 1024;

struct Options {
  /// Takes `NAME=INTEGER`, and says whether the text is that.
  bool setParam(llvm::StringRef text) {
    auto [name, value] = text.split('=');
    return !name.empty() && !value.getAsInteger(10, params[name.str()]);
  }

  std::vector<std::string> catalogs; ///< Later folders win, and all win over `WHITTLE_CATALOG`.
  Numerics numerics = Numerics::Relaxed;
  std::string cpu;      ///< Empty for the host.
  unsigned threads = 0; ///< 0 for all cores.
  std::map<std::string, int64_t> params;

  std::vector<std::string> disabled;
  std::vector<std::string> whyNot;
  bool ruleStats = false;
  bool trace = false;
  bool printStages = false;
  bool timeStages = false;
  bool reportKernels = false; ///< For `explain` and `bench --profile`.
  bool requireStages = false; ///< Whether an optional stage that fails is an error.
  std::optional<uint64_t> maxRewrites;
  /// Whether evaluated constants lie in a temporary file, packed, as they may not fit in memory.
  bool mapConstants = false;

  /// Does the work of `transform.whittle.evaluate`, which takes a back end.
  llvm::LogicalResult (*evaluate)(llvm::ArrayRef<mlir::Operation *> ops, llvm::StringRef script,
                                  const Options &options, mlir::RewriterBase &rewriter) = nullptr;
};

} // namespace whittle
