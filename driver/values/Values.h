// Values as the command line names them.
#pragma once

#include "values/Tensor.h"

namespace whittle {

/// Reads `@file.npy`, `@file.safetensors:name`, or the inline form, whose elements may also be
/// `@file` for raw bytes or `random`.
llvm::Expected<Tensor> readValue(llvm::StringRef text, const ValueType &wanted, uint64_t seed = 0);

/// Where a value is saved.
struct Destination {
  enum class Format : uint8_t { Print, Npy, Raw, SafeTensors };

  Format format = Format::Print;
  std::string path;
  std::string name; ///< Within a .safetensors file.
};

/// Reads each `@PATH`, or `-` for printing. Only .safetensors destinations may share a file.
llvm::Expected<std::vector<Destination>> parseDestinations(llvm::ArrayRef<std::string> texts);

/// Saves each value to its destination, and prints those that have none.
llvm::Error writeValues(llvm::ArrayRef<Tensor> values, llvm::ArrayRef<Destination> destinations);

} // namespace whittle
