#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace whittle {

/// "; did you mean 'x'?" for the known name nearest to `name`, or nothing if none is near.
std::string suggest(llvm::StringRef name, llvm::ArrayRef<std::string> known);

} // namespace whittle
