#pragma once

#include "abi/Signature.h"

namespace whittle {

/// The C header that declares the exported functions.
std::string writeHeader(llvm::ArrayRef<Signature> exports, llvm::StringRef prefix);

} // namespace whittle
