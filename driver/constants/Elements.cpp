#include "constants/Elements.h"

#include "support/BitStreams.h"
#include "support/Files.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace whittle;

/// A constant of fewer elements is written in place, where it can be read and folded.
constexpr int64_t smallestResource = 1024;

/// Whether an attribute and a `Tensor` hold the same bytes.
static bool isPlain(const ElementType &element) {
  return element.width >= 8 && element.width == element.storageBits;
}

bool whittle::listsElements(Attribute attr) {
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attr);
  if (dense ? dense.isSplat() : !isa<DenseResourceElementsAttr>(attr))
    return false;
  ShapedType type = cast<ElementsAttr>(attr).getShapedType();
  return isa<TensorType>(type) && ValueType::get(type);
}

llvm::Expected<Tensor> whittle::toTensor(ElementsAttr elements, const ElementType &element) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements);
      resource && (isPlain(element) || isBitStream(resource))) {
    if (!resource.getRawHandle().getBlob())
      return makeError("the resource '" + resource.getRawHandle().getKey() +
                       "' has no data; give it with --weights");
    ArrayRef<char> data = resource.getData();
    Tensor view = Tensor::view({element, Shape(resource.getType().getShape())}, data.data());
    if (view.bytes().size() == data.size())
      return view;
  }
  llvm::Expected<Tensor> tensor = Tensor::create(element, elements.getShapedType().getShape());
  if (!tensor)
    return tensor;
  auto dense = dyn_cast<DenseElementsAttr>(elements);
  if (dense && element.width == 1) {
    for (auto [position, bit] : llvm::enumerate(dense.getValues<bool>()))
      tensor->set(int64_t(position), bit);
    return tensor;
  }
  auto resource = dyn_cast<DenseResourceElementsAttr>(elements);
  ArrayRef<char> data = dense ? dense.getRawData() : resource.getData();
  size_t stride = llvm::divideCeil(element.width, 8);
  if (data.size() != tensor->size() * stride)
    return makeError("a constant of " + tensor->type().str() + " holds " + Twine(data.size()) +
                     " bytes, not " + Twine(tensor->size() * stride));
  if (isPlain(element)) {
    llvm::copy(data, tensor->data());
    return tensor;
  }
  for (int64_t position : llvm::seq(tensor->size())) {
    uint64_t code = 0;
    std::memcpy(&code, data.data() + position * stride, stride);
    tensor->set(position, code);
  }
  return tensor;
}

TypedAttr whittle::toElements(ShapedType type, StringRef bytes) {
  ElementType element = ElementType::get(type.getElementType()).value_or(ElementType());
  int64_t count = type.getNumElements();
  if (element.width == 1)
    return DenseElementsAttr::get(
        type, llvm::map_to_vector(bytes, [](char byte) { return bool(byte & 1); }));

  ArrayRef<char> data(bytes.data(), bytes.size());
  std::vector<char> unpacked;
  if (!isPlain(element)) {
    size_t stride = llvm::divideCeil(element.width, 8);
    unpacked.resize(count * stride);
    for (int64_t position : llvm::seq(count)) {
      uint64_t code = readBits(bytes.data(), position, element.storageBits) >> element.padding;
      std::memcpy(&unpacked[position * stride], &code, stride);
    }
    data = unpacked;
  }
  // Tools disagree on whether a resource packs its sub-byte elements.
  if (count < smallestResource || !isPlain(element))
    return DenseElementsAttr::getFromRawBuffer(type, data);
  return DenseResourceElementsAttr::get(
      type, "evaluated", HeapAsmResourceBlob::allocateAndCopyWithAlign(data, Tensor::alignment));
}

TypedAttr whittle::toElementsInPlace(ShapedType type, StringRef bytes,
                                     std::shared_ptr<void> owner) {
  ElementType element = ElementType::get(type.getElementType()).value_or(ElementType());
  bool isPacked = element.storageBits < 8;
  if (type.getNumElements() < smallestResource || !(isPlain(element) || isPacked))
    return toElements(type, bytes);
  return DenseResourceElementsAttr::get(type, isPacked ? StringRef(bitStreamKey) : "evaluated",
                                        UnmanagedAsmResourceBlob::allocateWithAlign(
                                            {bytes.data(), bytes.size()}, Tensor::alignment,
                                            [owner = std::move(owner)](void *, size_t, size_t) {}));
}
