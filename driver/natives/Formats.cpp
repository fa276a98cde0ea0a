// How numbers are laid out in bits.
#include "natives/Natives.h"
#include "numeric/FloatFormat.h"
#include "support/BitStreams.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;

static StringRef nameOf(FloatFormat::Specials specials) {
  switch (specials) {
  case FloatFormat::Specials::Ieee:
    return "ieee";
  case FloatFormat::Specials::NanAllOnes:
    return "fn";
  case FloatFormat::Specials::NanNegativeZero:
    return "fnuz";
  case FloatFormat::Specials::None:
    return "finite";
  }
  llvm_unreachable("covered switch");
}

static Attribute layoutOf(Site &site, Type type) {
  auto element = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  auto format = element ? FloatFormat::get(element.getFloatSemantics()) : std::nullopt;
  if (!format)
    return nullptr;
  Builder &builder = site.builder;
  auto number = [&](uint64_t value) { return builder.getI64IntegerAttr(int64_t(value)); };
  return builder.getDictionaryAttr({
      {"type", TypeAttr::get(element)},
      {"bits", TypeAttr::get(builder.getIntegerType(format->width))},
      {"width", number(format->width)},
      {"mantissa", number(format->mantissaBits)},
      {"unit", number(uint64_t(1) << format->mantissaBits)},
      {"bias", number(format->hasZero - format->minExponent)},
      {"unsigned", number(format->signBit == 0)},
      {"magnitude", number(llvm::maskTrailingOnes<uint64_t>(format->width) & ~format->signBit)},
      {"largest", number(format->largest)},
      {"infinity", number(format->infinity())},
      {"nan", number(format->nan())},
      {"specials", builder.getStringAttr(nameOf(format->specials))},
  });
}

DenseElementsAttr whittle::denseElements(Attribute attr) {
  if (auto sparse = dyn_cast<SparseElementsAttr>(attr))
    return DenseElementsAttr::get(sparse.getType(), llvm::to_vector(sparse.getValues<Attribute>()));
  auto resource = dyn_cast<DenseResourceElementsAttr>(attr);
  if (!resource)
    return dyn_cast<DenseElementsAttr>(attr);
  bool isSplat = false;
  if (!DenseElementsAttr::isValidRawBuffer(resource.getType(), resource.getData(), isSplat))
    return nullptr;
  return DenseElementsAttr::getFromRawBuffer(resource.getType(), resource.getData());
}

static Attribute bitStream(Site &site, Attribute attr) {
  if (isBitStream(attr)) {
    auto packed = cast<DenseResourceElementsAttr>(attr);
    return DenseResourceElementsAttr::get(
        RankedTensorType::get(int64_t(packed.getData().size()), site.builder.getI8Type()),
        packed.getRawHandle());
  }
  auto elements = dyn_cast_or_null<DenseIntElementsAttr>(denseElements(attr));
  if (!elements || elements.getElementType().isIndex())
    return nullptr;
  unsigned width = elements.getType().getElementTypeBitWidth();
  std::vector<uint8_t> bytes(llvm::divideCeil(elements.size() * width, 8));
  uint64_t position = 0;
  for (const APInt &element : elements)
    for (unsigned done = 0, count = 0; done < width; done += count, position += count) {
      count = std::min<unsigned>(width - done, 8 - position % 8);
      bytes[position / 8] |= element.extractBitsAsZExtValue(count, done) << position % 8;
    }
  auto type = RankedTensorType::get(int64_t(bytes.size()), site.builder.getI8Type());
  return DenseElementsAttr::get(type, ArrayRef(bytes));
}

void whittle::addFormatNatives(NativeTable &table) {
  table.query("Layout", layoutOf);
  table.query("Field", [](Site &, DictionaryAttr fields, StringRef name) { //
    return fields.get(name);
  });
  table.query("ElementOfType", [](Site &, Type type) { return getElementTypeOrSelf(type); });
  table.query("BitsOfType", [](Site &, Type type) -> std::optional<int64_t> {
    return type.isIntOrFloat() ? std::optional(type.getIntOrFloatBitWidth()) : std::nullopt;
  });
  table.query("BitStream", bitStream);
}
