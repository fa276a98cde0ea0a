#pragma once

#include "abi/Signature.h"
#include "support/Target.h"

namespace whittle {

/// The C header that declares the exported functions, and lists their statuses.
std::string writeHeader(llvm::ArrayRef<Signature> exports, llvm::StringRef prefix,
                        llvm::ArrayRef<Target> targets, llvm::ArrayRef<Assertion> assertions,
                        bool loadsWeights);

} // namespace whittle
