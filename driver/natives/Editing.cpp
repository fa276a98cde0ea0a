// Changes to the IR that PDLL's create, replace and erase cannot express.
#include "natives/Natives.h"

#include "rules/Engine.h"
#include "rules/Lift.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;

/// A number as an attribute of `type`: integers wrap, and floats round to nearest even.
static TypedAttr convertNumber(Attribute number, Type type) {
  if (auto integer = dyn_cast<IntegerAttr>(number)) {
    if (isa<FloatType>(type))
      return FloatAttr::get(type, integer.getValue().signedRoundToDouble());
    if (type.isIntOrIndex())
      return IntegerAttr::get(
          type, integer.getValue().sextOrTrunc(type.isIndex() ? 64 : type.getIntOrFloatBitWidth()));
  }
  auto real = dyn_cast<FloatAttr>(number);
  if (!real || !isa<FloatType>(type))
    return nullptr;
  return real.getType() == type ? real : FloatAttr::get(type, real.getValueAsDouble());
}

static Value constant(Site &site, Type type, Attribute numbers) {
  SmallVector<Attribute> elements;
  for (Attribute number : asList(numbers))
    if (!elements.emplace_back(convertNumber(number, getElementTypeOrSelf(type))))
      return nullptr;
  auto shaped = dyn_cast<ShapedType>(type);
  if (shaped && !shaped.hasStaticShape())
    return nullptr;
  if (elements.size() != 1 && (!shaped || int64_t(elements.size()) != shaped.getNumElements()))
    return nullptr;
  return arith::ConstantOp::create(site.builder, site.loc,
                                   shaped ? DenseElementsAttr::get(shaped, elements)
                                          : cast<TypedAttr>(elements.front()));
}

static Value constantLike(Site &site, Value like, Attribute number) {
  Value scalar = constant(site, getElementTypeOrSelf(like), number);
  return scalar ? splatLike(site.builder, site.loc, scalar, like) : nullptr;
}

static Operation *rebuild(Site &site, Operation *op, StringRef name, Values operands, Types types) {
  op->getContext()->getOrLoadDialect(name.split('.').first);
  OperationState state(site.loc, name, operands, types, op->getAttrDictionary().getValue());
  if (op->getNumRegions() > 0 || !state.name.isRegistered())
    return nullptr;
  return site.builder.create(state);
}

static std::optional<Values> forEach(Site &site, StringRef name, Values values, Attribute given) {
  Values all;
  for (Value value : values) {
    auto shaped = dyn_cast<ShapedType>(value.getType());
    DictionaryAttr parameters = site.builder.getDictionaryAttr(
        {{"given", given},
         {"count", site.builder.getIndexAttr(int64_t(asList(given).size()))},
         {"rank", site.builder.getIndexAttr(shaped && shaped.hasRank() ? shaped.getRank() : 0)}});
    FailureOr<Values> results = site.engine.templates().expand(site, {name, value, parameters, {}});
    if (failed(results))
      return std::nullopt;
    all.append(*results);
  }
  return all;
}

void whittle::addEditingNatives(NativeTable &table) {
  table.action("Constant", constant);
  table.action("ConstantLike", constantLike);
  table.action("Clone", [](Site &site, Operation *op) { return site.builder.clone(*op); });
  table.action("Rebuild", rebuild);
  table.action("ForEach", forEach);
  table.action("SetAttr", [](Site &site, Operation *op, StringRef name, Attribute value) {
    site.builder.modifyOpInPlace(op, [&] { op->setAttr(name, value); });
    return true;
  });
  table.action("RemoveAttr", [](Site &site, Operation *op, StringRef name) {
    site.builder.modifyOpInPlace(op, [&] { op->removeAttr(name); });
    return true;
  });
  table.action("ReplaceUsesIn", [](Site &site, Operation *scope, Value from, Value to) {
    site.builder.replaceUsesWithIf(
        from, to, [&](OpOperand &use) { return scope->isAncestor(use.getOwner()); });
    return true;
  });
  table.action("Move", [](Site &site, Operation *op) {
    Block *block = site.builder.getInsertionBlock();
    if (op->isAncestor(block->getParentOp()))
      return false;
    if (site.builder.getInsertionPoint() != op->getIterator())
      site.builder.moveOpBefore(op, block, site.builder.getInsertionPoint());
    return true;
  });
  table.action("InsertBefore", [](Site &site, Operation *op) {
    return op->getBlock() && (site.builder.setInsertionPoint(op), true);
  });
  table.action("InsertAfter", [](Site &site, Operation *op) {
    // The folder shares a block's leading constants among all its ops, so none may go between them.
    auto isConstant = [](Operation *o) { return o && o->hasTrait<OpTrait::ConstantLike>(); };
    while (isConstant(op) && isConstant(op->getNextNode()))
      op = op->getNextNode();
    return op->getBlock() && (site.builder.setInsertionPointAfter(op), true);
  });
  table.action("InsertInto", [](Site &site, Operation *op) {
    return op->getNumRegions() > 0 && !op->getRegion(0).empty() &&
           (site.builder.setInsertionPointToStart(&op->getRegion(0).front()), true);
  });
}
