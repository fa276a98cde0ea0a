// transform.whittle.retype: other element types everywhere, signatures and constants included.
#include "natives/Natives.h"
#include "script/TransformOps.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::script;

/// A number's bits, at the top of an integer of `type`.
static APInt widened(const APInt &bits, Type type) {
  unsigned width = type.getIntOrFloatBitWidth();
  return bits.zext(width) << (width - bits.getBitWidth());
}

static Attribute retypeElements(ElementsAttr elements, Type type) {
  bool sameWidth =
      elements.getShapedType().getElementTypeBitWidth() == type.getIntOrFloatBitWidth();
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements); resource && sameWidth)
    return DenseResourceElementsAttr::get(resource.getType().clone(type), resource.getRawHandle());
  DenseElementsAttr dense = denseElements(elements);
  if (!dense)
    return elements; // The verifier reports it.
  if (sameWidth)
    return dense.bitcast(type);
  auto same = IntegerType::get(type.getContext(), dense.getType().getElementTypeBitWidth());
  return dense.bitcast(same).mapValues(type,
                                       [&](const APInt &bits) { return widened(bits, type); });
}

DiagnosedSilenceableFailure RetypeOp::apply(transform::TransformRewriter &,
                                            transform::TransformResults &,
                                            transform::TransformState &state) {
  DenseMap<Type, Type> mapping;
  for (auto [from, to] :
       llvm::zip(getFrom().getAsValueRange<TypeAttr>(), getTo().getAsValueRange<TypeAttr>()))
    mapping[from] = to;

  AttrTypeReplacer replacer;
  replacer.addReplacement([&](Type type) -> std::optional<Type> {
    if (auto quantized = dyn_cast<quant::QuantizedType>(type); quantized && getQuantized())
      return quantized.getStorageType();
    if (auto buffer = dyn_cast<MemRefType>(type); buffer && getOneMemory())
      return MemRefType(MemRefType::Builder(buffer).setMemorySpace({}));
    if (auto buffer = dyn_cast<UnrankedMemRefType>(type); buffer && getOneMemory())
      return UnrankedMemRefType::get(buffer.getElementType(), Attribute());
    Type mapped = mapping.lookup(type);
    return mapped ? std::optional(mapped) : std::nullopt;
  });
  // A target's own register, such as an AMX tile, keeps the type that its instructions take.
  replacer.addReplacement([](ShapedType type) -> std::optional<std::pair<Type, WalkResult>> {
    if (isa<VectorType, TensorType, BaseMemRefType>(type))
      return std::nullopt;
    return {{type, WalkResult::skip()}};
  });
  replacer.addReplacement([&](Attribute attr) -> std::optional<std::pair<Attribute, WalkResult>> {
    if (auto real = dyn_cast<FloatAttr>(attr))
      if (Type type = mapping.lookup(real.getType()))
        return {{IntegerAttr::get(type, widened(real.getValue().bitcastToAPInt(), type)),
                 WalkResult::skip()}};
    if (auto integer = dyn_cast<IntegerAttr>(attr))
      if (Type type = mapping.lookup(integer.getType()))
        return {{IntegerAttr::get(type, widened(integer.getValue(), type)), WalkResult::skip()}};
    if (auto elements = dyn_cast<ElementsAttr>(attr))
      if (Type type = mapping.lookup(elements.getElementType()))
        return {{retypeElements(elements, type), WalkResult::skip()}};
    return std::nullopt;
  });

  for (Operation *target : state.getPayloadOps(getTarget())) {
    target->walk([&](Operation *op) {
      if (getExceptAttr() && llvm::is_contained(getExceptAttr(), op->getName().getIdentifier()))
        return;
      replacer.replaceElementsIn(op, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                                 /*replaceTypes=*/true);
    });
    if (failed(mlir::verify(target)))
      return emitDefiniteFailure() << "retyping left an op that computes on the old types";
  }
  return DiagnosedSilenceableFailure::success();
}

LogicalResult RetypeOp::verify() {
  if (getFrom().size() != getTo().size())
    return emitOpError("needs one new type for each old one");
  for (auto [from, to] :
       llvm::zip(getFrom().getAsValueRange<TypeAttr>(), getTo().getAsValueRange<TypeAttr>()))
    if (!from.isIntOrFloat() || !to.isSignlessInteger() ||
        to.getIntOrFloatBitWidth() < from.getIntOrFloatBitWidth())
      return emitOpError("maps a number type to an integer type that holds its bits, not ")
             << from << " to " << to;
  return success();
}

void RetypeOp::getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  transform::onlyReadsHandle(getTargetMutable(), effects);
  transform::modifiesPayload(effects);
}
