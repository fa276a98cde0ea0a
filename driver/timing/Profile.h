// Sampling which kernel is running.
#pragma once

#include "jit/Executable.h"

namespace whittle {

/// Where code that was compiled for a profile stores the number of its running kernel, or 0.
int64_t runningKernelAddress();

/// The share of the time of each number up to `kernels`, over calls in a child process.
llvm::Expected<std::vector<double>> profile(const Executable &executable,
                                            const Signature &signature,
                                            llvm::ArrayRef<Tensor> arguments, double seconds,
                                            size_t kernels);

} // namespace whittle
