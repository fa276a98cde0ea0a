// Between a constant's attribute and a value in memory.
#pragma once

#include "values/Tensor.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace whittle {

/// Whether `toTensor` takes the attribute: it lists each element of a tensor.
bool listsElements(mlir::Attribute attr);

/// `element` is that of `elements`, or its twin in another context.
llvm::Expected<Tensor> toTensor(mlir::ElementsAttr elements, const ElementType &element);

/// The constant with these bytes, laid out as in a `Tensor`. A large one is a resource.
mlir::TypedAttr toElements(mlir::ShapedType type, llvm::StringRef bytes);

/// The same, but a large constant stays where it lies, and keeps `owner` alive.
mlir::TypedAttr toElementsInPlace(mlir::ShapedType type, llvm::StringRef bytes,
                                  std::shared_ptr<void> owner);

} // namespace whittle
