// Where LLVM's tools, libraries and .td files are.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace whittle {

/// Whether this program came with its own copy of them, as in the Python wheel.
bool isToolchainBundled();

enum class ToolchainFolder : uint8_t { Bin, Lib, Include };

std::string toolchainPath(ToolchainFolder folder, llvm::StringRef file = "");

} // namespace whittle
