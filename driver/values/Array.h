// An array as a file holds it, and the file formats that hold arrays.
#pragma once

#include "values/Tensor.h"

namespace whittle {

struct Array {
  enum class Kind : uint8_t { Bool, Signed, Unsigned, Void, Float, Other };

  Kind kind = Kind::Other;
  unsigned bits = 0;
  std::optional<FloatFormat> format; ///< Of a float array.
  std::string typeName;              ///< As the file's format calls it.
  bool bigEndian = false;
  bool columnMajor = false;
  Shape shape;
  llvm::StringRef data;

  /// Fails unless `data` is as long as the shape says, where the type is known.
  llvm::Error checkLength() const;
  /// Converts to the wanted type, by the rules in docs/values.md.
  llvm::Expected<Tensor> toTensor(const ValueType &wanted) const;
};

/// Whether NumPy, and so any other array format, has this very type.
bool isStandardType(const ElementType &element);

/// Appends the elements, each in whole bytes.
void appendUnpacked(const Tensor &tensor, std::string &out);

/// The array points into `file`.
llvm::Expected<Array> parseNpy(llvm::StringRef file);
std::string writeNpy(const Tensor &tensor);

/// An empty `name` picks the file's only tensor.
llvm::Expected<Array> parseSafeTensors(llvm::StringRef file, llvm::StringRef name);
llvm::Expected<std::vector<std::pair<std::string, Array>>> listSafeTensors(llvm::StringRef file);
/// The file that holds a tensor, by the text of a sharded checkpoint's `index.json`.
llvm::Expected<std::string> findShard(llvm::StringRef index, llvm::StringRef name);
/// Keeps the other tensors and the metadata of `oldFile`, which may be empty.
llvm::Expected<std::string>
writeSafeTensors(llvm::ArrayRef<std::pair<std::string, const Tensor *>> tensors,
                 llvm::StringRef oldFile);

} // namespace whittle
