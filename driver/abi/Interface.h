// What the header tells C, as JSON for other languages.
#pragma once

#include "abi/Signature.h"

namespace whittle {

std::string writeInterface(llvm::ArrayRef<Signature> exports, llvm::StringRef prefix,
                           llvm::ArrayRef<Assertion> assertions, bool loadsWeights);

} // namespace whittle
