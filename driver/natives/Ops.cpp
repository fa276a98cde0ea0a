// Questions about one op or value.
#include "natives/Natives.h"

#include "rules/Engine.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace whittle;

static bool onlyReads(Operation *op) {
  auto effects = getEffectsRecursively(op);
  return effects && llvm::all_of(*effects, [](const MemoryEffects::EffectInstance &effect) {
           return isa<MemoryEffects::Read>(effect.getEffect());
         });
}

static bool hasTrait(Site &site, Operation *op, StringRef trait) {
  if (trait == "elementwise")
    return OpTrait::hasElementwiseMappableTraits(op);
  if (trait == "commutative")
    return op->hasTrait<OpTrait::IsCommutative>();
  if (trait == "constant")
    return op->hasTrait<OpTrait::ConstantLike>();
  if (trait == "terminator")
    return op->hasTrait<OpTrait::IsTerminator>();
  if (trait == "regions")
    return op->getNumRegions() > 0;
  if (trait == "view")
    return isa<ViewLikeOpInterface>(op);
  if (trait == "speculatable")
    return isPure(op);
  if (trait == "no_effects")
    return isMemoryEffectFree(op);
  if (trait == "only_reads")
    return onlyReads(op);
  return misuse(site, "no trait is named '" + trait + "'");
}

static bool hasFastMath(Site &site, Operation *op, StringRef name) {
  std::optional<arith::FastMathFlags> flag = arith::symbolizeFastMathFlags(name);
  if (!flag)
    return misuse(site, "no fastmath flag is named '" + name + "'");
  auto flags = op->getAttrOfType<arith::FastMathFlagsAttr>("fastmath");
  return flags && arith::bitEnumContainsAll(flags.getValue(), *flag);
}

static Block *bodyOf(Operation *op) {
  return op->getNumRegions() > 0 && op->getRegion(0).hasOneBlock() ? &op->getRegion(0).front()
                                                                   : nullptr;
}

static bool sameBody(Site &, Operation *a, Operation *b) {
  return bodyOf(a) && bodyOf(b) &&
         OperationEquivalence::isRegionEquivalentTo(&a->getRegion(0), &b->getRegion(0),
                                                    OperationEquivalence::IgnoreLocations);
}

Attribute whittle::constantIn(Value value) {
  Attribute attr;
  if (matchPattern(value, m_Constant(&attr)))
    return attr;
  Operation *read = value.getDefiningOp();
  if (!read || read->getName().getStringRef() != "memref.get_global")
    return nullptr;
  Operation *global =
      SymbolTable::lookupNearestSymbolFrom(read, read->getAttrOfType<SymbolRefAttr>("name"));
  return global && global->hasAttr("constant")
             ? global->getAttrOfType<DenseElementsAttr>("initial_value")
             : nullptr;
}

static Attribute splatOf(Site &, Value value) {
  Attribute attr = constantIn(value);
  if (auto splat = dyn_cast_or_null<SplatElementsAttr>(attr))
    return splat.getSplatValue<Attribute>();
  return isa_and_nonnull<IntegerAttr, FloatAttr>(attr) ? attr : nullptr;
}

void whittle::addOpNatives(NativeTable &table) {
  table.query("NameOf", [](Site &, Operation *op) { return op->getName().getIdentifier(); });
  table.query("DialectOf", [](Site &site, Operation *op) {
    return site.builder.getStringAttr(op->getName().getDialectNamespace());
  });
  table.query("HasTrait", hasTrait);
  table.query("HasFastMath", hasFastMath);
  table.query("IsSafeToFold", [](Site &site, Operation *op) { return site.engine.mayFold(op); });
  table.query("AttrOf", [](Site &, Operation *op, StringRef name) { return op->getAttr(name); });
  table.query("HasAttr", [](Site &, Operation *op, StringRef name) { return op->hasAttr(name); });
  table.query("AttrOr", [](Site &, Operation *op, StringRef name, Attribute otherwise) {
    return op->hasAttr(name) ? op->getAttr(name) : otherwise;
  });

  table.query("Operands", [](Site &, Operation *op) { return Values(op->getOperands()); });
  table.query("Results", [](Site &, Operation *op) { return Values(op->getResults()); });
  table.query("BodyArguments", [](Site &, Operation *op) -> std::optional<Values> {
    Block *body = bodyOf(op);
    return body ? std::optional(Values(body->getArguments())) : std::nullopt;
  });
  table.query("Yielded", [](Site &, Operation *op) -> std::optional<Values> {
    Block *body = bodyOf(op);
    if (!body || !body->mightHaveTerminator())
      return std::nullopt;
    return Values(body->getTerminator()->getOperands());
  });
  table.query("BindOwner", [](Site &, Value value) {
    return value.getDefiningOp() ? value.getDefiningOp() : value.getParentBlock()->getParentOp();
  });
  table.query("BindParent", [](Site &, Operation *op) { return op->getParentOp(); });

  table.query("SameBody", sameBody);
  table.query("Same", [](Site &, Values a, Values b) { return a == b; });
  table.query("Size", [](Site &, Values values) { return int64_t(values.size()); });
  table.query("Nth", [](Site &, Values values, int64_t index) {
    auto size = int64_t(values.size());
    return index >= -size && index < size ? values[llvm::mod(index, size)] : Value();
  });
  table.query("PlacesOf", [](Site &site, Values values, Values wanted) {
    SmallVector<int64_t> places;
    for (auto [place, value] : llvm::enumerate(values))
      if (llvm::is_contained(wanted, value))
        places.push_back(int64_t(place));
    return site.builder.getDenseI64ArrayAttr(places);
  });
  table.query("Uses", [](Site &, Value value) { return int64_t(value.getNumUses()); });
  table.query("ConstantOf", [](Site &, Value value) { return constantIn(value); });
  table.query("SplatOf", splatOf);
  table.query("OperandOfEach",
              [](Site &, Values values, int64_t position) -> std::optional<Values> {
                for (Value &value : values) {
                  Operation *op = value.getDefiningOp();
                  if (!op || position < 0 || position >= op->getNumOperands())
                    return std::nullopt;
                  value = op->getOperand(position);
                }
                return values;
              });
}
