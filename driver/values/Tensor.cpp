#include "values/Tensor.h"

#include "support/Files.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/Endian.h"

#include <sys/mman.h>

using namespace llvm;
using namespace whittle;
namespace endian = llvm::support::endian;

std::optional<ElementType> ElementType::get(mlir::Type type) {
  if (auto quantized = dyn_cast<mlir::quant::QuantizedType>(type))
    return get(quantized.isSigned() || !quantized.getStorageType().isInteger()
                   ? quantized.getStorageType()
                   : mlir::IntegerType::get(type.getContext(),
                                            quantized.getStorageTypeIntegralWidth(),
                                            mlir::IntegerType::Unsigned));
  if (!type.isIntOrIndexOrFloat())
    return std::nullopt;
  ElementType element{type};
  if (auto real = dyn_cast<mlir::FloatType>(type)) {
    element.format = FloatFormat::get(real.getFloatSemantics());
    element.width = element.format ? element.format->width : 0;
  } else {
    element.width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  }
  if (element.width == 0 || element.width > 64)
    return std::nullopt;
  bool packed = element.width > 1 && element.width < 8;
  element.storageBits = packed ? element.width : std::max(8U, llvm::bit_ceil(element.width));
  if (element.format)
    element.padding = element.storageBits - element.width;
  return element;
}

double ElementType::decode(uint64_t code) const {
  if (format)
    return format->decode(code);
  return isSigned() ? double(SignExtend64(code, width)) : double(code);
}

std::string ElementType::str() const {
  std::string text;
  raw_string_ostream(text) << type;
  return text;
}

std::optional<ValueType> ValueType::get(mlir::Type type) {
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  auto element = ElementType::get(shaped ? shaped.getElementType() : type);
  if (!element || (shaped && !shaped.hasRank()))
    return std::nullopt;
  return ValueType{*element, shaped ? Shape(shaped.getShape()) : Shape()};
}

bool ValueType::isStatic() const { return none_of(shape, mlir::ShapedType::isDynamic); }

bool ValueType::admits(ArrayRef<int64_t> sizes) const {
  return sizes.size() == shape.size() && all_of_zip(shape, sizes, [](int64_t want, int64_t have) {
           return mlir::ShapedType::isDynamic(want) || want == have;
         });
}

std::string ValueType::str() const {
  std::string text;
  for (int64_t size : shape)
    text += (mlir::ShapedType::isDynamic(size) ? "?" : itostr(size)) + "x";
  return text + element.str();
}

std::optional<int64_t> whittle::countElements(ArrayRef<int64_t> shape) {
  if (any_of(shape, [](int64_t size) { return size < 0; }))
    return std::nullopt;
  if (is_contained(shape, 0))
    return 0;
  int64_t count = 1;
  for (int64_t size : shape)
    if (MulOverflow(count, size, count) || count > maxElements)
      return std::nullopt;
  return count;
}

std::string whittle::describePosition(int64_t position, ArrayRef<int64_t> shape) {
  SmallVector<std::string> indices;
  for (int64_t size : reverse(shape)) {
    indices.push_back(itostr(position % size));
    position /= size;
  }
  return "[" + join(reverse(indices), ", ") + "]";
}

uint64_t whittle::readBits(const char *stream, int64_t position, unsigned bits) {
  int64_t first = position * bits;
  const auto *at = reinterpret_cast<const uint8_t *>(stream) + first / 8;
  switch (bits) {
  case 16:
    return endian::read16le(at);
  case 32:
    return endian::read32le(at);
  case 64:
    return endian::read64le(at);
  default:
    unsigned shift = first % 8;
    unsigned window = shift + bits > 8 ? endian::read16le(at) : *at;
    return (window >> shift) & ((1U << bits) - 1);
  }
}

/// Asks for huge pages, as NumPy does, so that timings compare.
static void adviseHugePages(char *start, size_t bytes) {
  constexpr size_t hugePage = 2 << 20;
  size_t skipped = offsetToAlignedAddr(start, Align(hugePage));
  if (bytes >= skipped + hugePage)
    madvise(start + skipped, alignDown(bytes - skipped, hugePage), MADV_HUGEPAGE);
}

Tensor Tensor::view(const ValueType &type, const char *data) {
  Tensor tensor;
  tensor.valueType = type;
  tensor.count = countElements(type.shape).value_or(0);
  tensor.start = const_cast<char *>(data);
  return tensor;
}

Expected<Tensor> Tensor::create(const ElementType &element, ArrayRef<int64_t> shape) {
  Tensor tensor;
  tensor.valueType = {element, Shape(shape)};
  std::optional<int64_t> count = countElements(shape);
  if (!count)
    return makeError(tensor.type().str() + " is not a size that memory can hold");
  tensor.count = *count;
  size_t bytes = tensor.bytes().size();
  // One byte spare lets `set` touch two bytes of a bit stream.
  tensor.storage.reset(std::calloc(bytes + alignment + 1, 1));
  if (!tensor.storage)
    return makeError("cannot allocate " + Twine(bytes) + " bytes for " + tensor.type().str());
  tensor.start = static_cast<char *>(tensor.storage.get());
  tensor.start += offsetToAlignedAddr(tensor.start, Align(alignment));
  adviseHugePages(tensor.start, bytes);
  return tensor;
}

Expected<Tensor> Tensor::clone() const {
  Expected<Tensor> copy = create(element(), shape());
  if (copy)
    llvm::copy(bytes(), copy->data());
  return copy;
}

uint64_t Tensor::get(int64_t position) const {
  return (readBits(start, position, element().storageBits) >> element().padding) &
         maskTrailingOnes<uint64_t>(element().width);
}

void Tensor::set(int64_t position, uint64_t code) {
  auto mask = maskTrailingOnes<uint64_t>(element().width);
  code = (code & mask) << element().padding;
  int64_t first = position * element().storageBits;
  char *at = start + first / 8;
  switch (element().storageBits) {
  case 8:
    *at = char(code);
    return;
  case 16:
    return endian::write16le(at, code);
  case 32:
    return endian::write32le(at, code);
  case 64:
    return endian::write64le(at, code);
  default:
    unsigned shift = first % 8;
    unsigned window = (uint8_t(at[0]) | uint8_t(at[1]) << 8) & ~(mask << shift);
    window |= code << shift;
    at[0] = char(window);
    at[1] = char(window >> 8);
  }
}
