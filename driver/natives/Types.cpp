// Questions about types, and new types made from old.
#include "natives/Natives.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;

bool whittle::isKind(Site &site, Value value, Attribute kinds) {
  Type type = value.getType(), element = getElementTypeOrSelf(type);
  auto vector = dyn_cast<VectorType>(type);
  auto shaped = dyn_cast<ShapedType>(type);
  return llvm::any_of(asList(kinds), [&](Attribute attr) {
    StringRef kind = nameIn(attr).value_or("");
    auto buffer = dyn_cast<MemRefType>(type);
    bool strided =
        buffer && llvm::is_contained({"strided", "contiguous", "flat"}, kind) && buffer.isStrided();
    std::optional<bool> answer =
        llvm::StringSwitch<std::optional<bool>>(kind)
            .Case("float", isa<FloatType>(element))
            .Case("integer", element.isSignlessInteger())
            .Case("index", element.isIndex())
            .Case("scalar", type.isIntOrIndexOrFloat())
            .Case("vector", vector && !vector.isScalable())
            .Case("tensor", isa<RankedTensorType>(type))
            .Case("memref", isa<MemRefType>(type))
            .Case("scalable", vector && vector.isScalable())
            .Case("buffer", isa<BaseMemRefType>(type))
            .Case("static", !shaped || shaped.hasStaticShape())
            .Case("strided", strided)
            .Case("contiguous", strided && buffer.areTrailingDimsContiguous(buffer.getRank()))
            .Case("flat", strided && buffer.getRank() == 1 &&
                              buffer.canonicalizeStridedLayout().getLayout().isIdentity())
            .Default(std::nullopt);
    return answer ? *answer : misuse(site, "no kind of type is named '" + kind + "'");
  });
}

static std::optional<int64_t> widthOf(Site &, Type type) {
  Type element = getElementTypeOrSelf(type);
  if (!element.isIntOrFloat())
    return std::nullopt;
  return element.getIntOrFloatBitWidth();
}

static Attribute shapeOf(Site &site, Value value) {
  auto shaped = dyn_cast<ShapedType>(value.getType());
  if (shaped && !shaped.hasRank())
    return nullptr;
  return site.builder.getDenseI64ArrayAttr(shaped ? shaped.getShape() : ArrayRef<int64_t>());
}

static std::optional<int64_t> lengthOf(Site &, Value value) {
  auto shaped = dyn_cast<ShapedType>(value.getType());
  if (shaped && !shaped.hasStaticShape())
    return std::nullopt;
  return shaped ? shaped.getNumElements() : 1;
}

static Type withElement(Site &, Value like, Type element) {
  auto shaped = dyn_cast<ShapedType>(like.getType());
  if (shaped && !VectorType::isValidElementType(element))
    return nullptr;
  return shaped ? shaped.clone(element) : element;
}

void whittle::addTypeNatives(NativeTable &table) {
  table.query("TypeOf", [](Site &, Value value) { return value.getType(); });
  table.query("SameType", [](Site &, Type a, Type b) { return a == b; });
  table.query("IsKind", isKind);
  table.query("OfKind", [](Site &site, Values values, Attribute kinds) {
    llvm::erase_if(values, [&](Value value) { return !isKind(site, value, kinds); });
    return values;
  });
  table.query("Width", [](Site &site, Value value) { return widthOf(site, value.getType()); });
  table.query("Shape", shapeOf);
  table.query("Length", lengthOf);
  table.query("AsAttr", [](Site &, Type type) { return TypeAttr::get(type); });
  table.query("AsType", [](Site &, TypeAttr attr) { return attr.getValue(); });

  table.query("WithElement", withElement);
  table.query("IntegerOfWidth", [](Site &site, int64_t width) -> Type {
    return width > 0 && width <= IntegerType::kMaxWidth ? site.builder.getIntegerType(width)
                                                        : Type();
  });
  table.query("VectorOf", [](Site &, int64_t length, Type element) -> Type {
    bool valid = length > 0 && VectorType::isValidElementType(element);
    return valid ? VectorType::get(length, element) : Type();
  });
}
