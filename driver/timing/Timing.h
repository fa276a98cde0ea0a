// Measuring a compiled function.
#pragma once

#include "jit/Executable.h"

namespace whittle {

struct TimingOptions {
  double seconds = 1; ///< How long to keep calling.
  bool cold = false;  ///< Rotate copies of the arguments, so that no cache holds them.
};

struct Timing {
  double median = 0, minimum = 0; ///< Seconds a call.
  uint64_t calls = 0;
  uint64_t peakBytes = 0;
  uint64_t bytes = 0; ///< Of the arguments and results.
};

/// Times calls in a child process, after one to warm up.
llvm::Expected<Timing> measure(const Executable &executable, const Signature &signature,
                               llvm::ArrayRef<Tensor> arguments, const TimingOptions &options);

/// Three digits and a unit: `3.41 ms`.
std::string formatSeconds(double seconds);

} // namespace whittle
