// One library that holds a version of the code for each of several CPUs.
#pragma once

#include "backend/Translate.h"

namespace whittle {

/// A program whose C functions have the prefix that `getVersionPrefix` gives its place, already
/// optimised.
struct Version {
  Target target;
  Translation translation;
};

std::string getVersionPrefix(size_t number);

/// Joins versions, which come best first. Each C function runs the first that the CPU can, and
/// equal blobs are kept once.
llvm::Expected<Translation> joinVersions(std::vector<Version> versions,
                                         llvm::ArrayRef<Signature> exports, llvm::StringRef prefix);

} // namespace whittle
