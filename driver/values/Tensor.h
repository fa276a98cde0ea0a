// A value in memory, laid out as the C ABI says.
#pragma once

#include "numeric/FloatFormat.h"

#include "mlir/IR/Types.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <memory>

namespace whittle {

using Shape = llvm::SmallVector<int64_t, 4>;

/// An integer, index or float type of at most 64 bits.
struct ElementType {
  static std::optional<ElementType> get(mlir::Type type);

  mlir::Type type;
  unsigned width;       ///< The bits of a code.
  unsigned storageBits; ///< The distance from one element to the next.
  unsigned padding = 0; ///< Zero bits stored below the code: tf32 is laid out as f32.
  std::optional<FloatFormat> format;

  /// The bytes that an element takes when it stands alone.
  unsigned bytes() const { return (storageBits + 7) / 8; }
  /// Whether an integer is shown with a sign.
  bool isSigned() const { return !format && width > 1 && !type.isUnsignedInteger(); }
  /// The value of a code; the nearest double for a long integer.
  double decode(uint64_t code) const;
  std::string str() const;
};

/// An element type and a shape, in which a size may be `ShapedType::kDynamic`.
struct ValueType {
  /// Takes a scalar or a ranked shaped type.
  static std::optional<ValueType> get(mlir::Type type);

  ElementType element;
  Shape shape;

  bool isStatic() const;
  bool admits(llvm::ArrayRef<int64_t> sizes) const;
  /// As the inline form has it: `2x?xf32`.
  std::string str() const;
};

/// More than any memory holds, and small enough that a count of bits cannot overflow.
constexpr int64_t maxElements = int64_t(1) << 56;

/// The number of elements, or nothing for a negative size or more than `maxElements`.
std::optional<int64_t> countElements(llvm::ArrayRef<int64_t> shape);

/// `[1, 2]` for the element at `position` in row-major order.
std::string describePosition(int64_t position, llvm::ArrayRef<int64_t> shape);

/// Reads element `position` of a little-endian stream of `bits`-bit elements.
uint64_t readBits(const char *stream, int64_t position, unsigned bits);

class Tensor {
public:
  static constexpr size_t alignment = 64;

  /// Filled with zero bits.
  static llvm::Expected<Tensor> create(const ElementType &element, llvm::ArrayRef<int64_t> shape);
  /// Of data that outlives it, and that nothing may write through it.
  static Tensor view(const ValueType &type, const char *data);
  llvm::Expected<Tensor> clone() const;

  const ValueType &type() const { return valueType; }
  const ElementType &element() const { return valueType.element; }
  llvm::ArrayRef<int64_t> shape() const { return valueType.shape; }
  int64_t size() const { return count; }

  char *data() { return start; }
  llvm::StringRef bytes() const { return {start, size_t(count * element().storageBits + 7) / 8}; }

  /// The code of an element, zero-extended.
  uint64_t get(int64_t position) const;
  /// Bits of `code` past the type's width are dropped.
  void set(int64_t position, uint64_t code);

private:
  struct Free {
    void operator()(void *memory) const { std::free(memory); }
  };

  ValueType valueType;
  int64_t count = 0;
  std::unique_ptr<void, Free> storage;
  char *start = nullptr;
};

} // namespace whittle
