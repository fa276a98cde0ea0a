// Runs jobs side by side, each in a process of its own, so that a crash is only a result.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <string>
#include <vector>

namespace whittle::verifier {

struct JobResult {
  std::string output;
  std::string crash; ///< How it ended, if it did not finish.
};

/// `timeLimit` is in seconds for each job; 0 for none.
std::vector<JobResult> runJobs(size_t count, unsigned workers, unsigned timeLimit,
                               llvm::function_ref<std::string(size_t)> job);

/// Several strings of any bytes as one, for a job's output.
std::string pack(llvm::ArrayRef<std::string> parts);
std::vector<std::string> unpack(llvm::StringRef packed);

} // namespace whittle::verifier
