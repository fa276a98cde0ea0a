// Resources that hold sub-byte elements packed as the C ABI packs them. Others give each a byte.
#pragma once

#include "mlir/IR/DialectResourceBlobManager.h"

namespace whittle {

/// What the key of such a resource starts with.
constexpr llvm::StringLiteral bitStreamKey = "whittle.bit_stream";

inline bool isBitStream(mlir::Attribute attr) {
  auto resource = llvm::dyn_cast<mlir::DenseResourceElementsAttr>(attr);
  return resource && resource.getRawHandle().getKey().starts_with(bitStreamKey);
}

} // namespace whittle
