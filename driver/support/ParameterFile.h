// The JSON file that `whittle tune` writes and `--params` reads.
#pragma once

#include "llvm/Support/JSON.h"

#include <map>
#include <string>

namespace whittle {

using Parameters = std::map<std::string, int64_t>;

llvm::json::Object toJson(const Parameters &parameters);

llvm::Expected<Parameters> readParameterFile(llvm::StringRef path);

/// `conditions` tell a reader what the values were found for; nothing else reads them.
llvm::Error writeParameterFile(llvm::StringRef path, const Parameters &parameters,
                               const std::map<std::string, std::string> &conditions);

} // namespace whittle
