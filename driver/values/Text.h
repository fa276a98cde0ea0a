// The inline form of a value: `2x2xf32=1 2 3 4`.
#pragma once

#include "values/Tensor.h"

namespace whittle {

/// Reads the part before `=`, which must agree with `wanted`, and returns its sizes.
llvm::Expected<Shape> parseInlineType(llvm::StringRef text, const ValueType &wanted);

/// Reads the part after `=`: every element, or one for all.
llvm::Error parseElements(llvm::StringRef text, Tensor &tensor);

/// The shortest decimal that reads back as the same code; for a narrow float, as the same f32.
std::string formatElement(const ElementType &element, uint64_t code);

void printTensor(const Tensor &tensor, llvm::raw_ostream &out);

} // namespace whittle
