// SPIR-V's binary form of a module of graphs. Upstream's serializer knows no op that computes in
// one.
#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <map>

namespace whittle {

struct EncodedGraphs {
  std::string module;
  std::map<uint32_t, std::string> constants; ///< A .npy file for each graph constant's ID.
};

/// Encodes a program that is one `spirv.module`. With `constantsApart`, large constants become
/// graph constants, whose data the application supplies. Returns nothing after printing a
/// diagnostic.
std::optional<EncodedGraphs> encodeGraphs(mlir::ModuleOp program, bool constantsApart);

} // namespace whittle
