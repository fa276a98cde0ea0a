// The kernels of a compilation, as `explain` and `bench --profile` show them.
#pragma once

#include "session/Session.h"

#include "llvm/Support/JSON.h"

namespace whittle {

/// One object for each kernel, by its number. docs/explain.md has the fields.
std::map<size_t, llvm::json::Object> describeKernels(Session &session);

/// `file:line:column: op of types`.
std::string titleOf(const llvm::json::Object &kernel);

} // namespace whittle
