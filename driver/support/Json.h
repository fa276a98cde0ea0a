#pragma once

#include "llvm/Support/JSON.h"

namespace whittle {

/// `json::parse`, which recurses, for text that may nest to any depth.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef text);

} // namespace whittle
