// Ops that only group other ops, and the values that flow between ops.
#include "natives/Natives.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace whittle;

static bool isGroup(Operation *op) {
  return op->getNumRegions() == 1 && op->getRegion(0).hasOneBlock() &&
         op->getRegion(0).getNumArguments() == 0 && op->getRegion(0).front().mightHaveTerminator();
}

/// The ops, in order, move into a new op, which yields what is still used outside.
static Operation *group(Site &site, Values members, StringRef name, StringRef terminator) {
  SetVector<Operation *> ops;
  for (Value member : members)
    ops.insert(member.getDefiningOp());
  if (ops.contains(nullptr))
    return nullptr;
  auto isOutside = [&](OpOperand &use) {
    return llvm::none_of(ops, [&](Operation *op) { return op->isAncestor(use.getOwner()); });
  };
  Values exported;
  for (Operation *op : ops)
    for (Value result : op->getResults())
      if (llvm::any_of(result.getUses(), isOutside))
        exported.push_back(result);

  site.loc.getContext()->getOrLoadDialect(name.split('.').first);
  OperationState state(site.loc, name, {}, ValueRange(exported).getTypes());
  state.addRegion();
  Operation *whole = site.builder.create(state);
  for (auto [inner, outer] : llvm::zip(exported, whole->getResults()))
    site.builder.replaceUsesWithIf(inner, outer, isOutside);
  Block *body = site.builder.createBlock(&whole->getRegion(0));
  for (Operation *op : ops)
    site.builder.moveOpBefore(op, body, body->end());
  site.builder.create(OperationState(site.loc, terminator, exported, {}));
  site.builder.setInsertionPoint(whole);
  return whole;
}

static std::optional<Values> ungroup(Site &site, Operation *op) {
  if (!isGroup(op))
    return std::nullopt;
  Block &body = op->getRegion(0).front();
  for (Operation &inner : llvm::make_early_inc_range(body.without_terminator()))
    site.builder.moveOpBefore(&inner, op);
  return Values(body.getTerminator()->getOperands());
}

static Values captured(Site &, Operation *op) {
  SetVector<Value> values;
  getUsedValuesDefinedAbove(op->getRegions(), values);
  return Values(values.getArrayRef());
}

static Values firstUsedBy(Site &, Values values, Operation *user) {
  auto comesFirst = [&](Operation *other) {
    other = user->getBlock()->findAncestorOpInBlock(*other);
    return other && other->isBeforeInBlock(user);
  };
  llvm::erase_if(values, [&](Value value) {
    Operation *source = value.getDefiningOp();
    return !source || source->getBlock() != user->getBlock() ||
           llvm::any_of(source->getUsers(), comesFirst);
  });
  return values;
}

static Values onlyUsedBy(Site &, Values values, Operation *user) {
  llvm::erase_if(values, [&](Value value) {
    return value.getParentBlock() != user->getBlock() ||
           llvm::any_of(value.getUsers(), [&](Operation *other) { return other != user; });
  });
  return values;
}

static Attribute widths(Site &site, Values values) {
  SmallVector<int64_t> bits;
  for (Value value : values) {
    if (!getElementTypeOrSelf(value).isIntOrFloat())
      return nullptr;
    bits.push_back(getElementTypeOrSelf(value).getIntOrFloatBitWidth());
  }
  return site.builder.getDenseI64ArrayAttr(bits);
}

SmallVector<Operation *> whittle::usersThroughViews(Value buffer) {
  SmallVector<Operation *> users(buffer.getUsers());
  for (size_t next = 0; next < users.size(); ++next)
    if (isa<ViewLikeOpInterface>(users[next]))
      llvm::append_range(users, users[next]->getResult(0).getUsers());
  return users;
}

static Operation *lastUser(Site &, Value buffer) {
  Operation *last = buffer.getDefiningOp();
  for (Operation *user : usersThroughViews(buffer)) {
    user = buffer.getParentBlock()->findAncestorOpInBlock(*user);
    if (!user)
      return nullptr;
    if (!last || last->isBeforeInBlock(user))
      last = user;
  }
  return last;
}

void whittle::addGroupNatives(NativeTable &table) {
  table.action("Group", group);
  table.action("Ungroup", ungroup);
  table.action("SetOperand", [](Site &site, Operation *op, int64_t index, Value value) {
    int64_t size = op->getNumOperands();
    if (index < -size || index >= size)
      return false;
    site.builder.modifyOpInPlace(op, [&] { op->setOperand(llvm::mod(index, size), value); });
    return true;
  });
  table.query("Captured", captured);
  table.query("FirstUsedBy", firstUsedBy);
  table.query("OnlyUsedBy", onlyUsedBy);
  table.query("OfType", [](Site &, Values values, Type type) {
    llvm::erase_if(values, [&](Value value) { return value.getType() != type; });
    return values;
  });
  table.query("TensorTypeOf", [](Site &, TypedValue<ShapedType> like) -> Type {
    ShapedType type = like.getType();
    return type.hasRank() ? RankedTensorType::get(type.getShape(), type.getElementType()) : Type();
  });
  table.query("Widths", widths);
  table.query("BindLastUser", lastUser);
}
