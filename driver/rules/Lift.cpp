#include "rules/Lift.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace whittle;

Value whittle::splatLike(OpBuilder &builder, Location loc, Value scalar, Value like) {
  auto shape = dyn_cast<ShapedType>(like.getType());
  if (!shape || !shape.hasRank())
    return scalar;
  ShapedType type = shape.clone(scalar.getType());
  // By name, which spares this file two dialects' headers.
  auto create = [&](StringRef name, ValueRange operands, Type result) {
    builder.getContext()->getOrLoadDialect(name.split('.').first);
    return builder.create(loc, builder.getStringAttr(name), operands, result)->getResult(0);
  };
  if (Attribute value; type.hasStaticShape() && matchPattern(scalar, m_Constant(&value)) &&
                       isa<IntegerAttr, FloatAttr>(value))
    return arith::ConstantOp::create(builder, loc, DenseElementsAttr::get(type, value));
  if (isa<VectorType>(type))
    return create("vector.broadcast", scalar, type);
  Values operands{scalar};
  for (int64_t dim = 0; dim < type.getRank(); ++dim)
    if (type.isDynamicDim(dim))
      operands.push_back(create("tensor.dim",
                                {like, arith::ConstantIndexOp::create(builder, loc, dim)},
                                builder.getIndexType()));
  return create("tensor.splat", operands, type);
}

LogicalResult Lifter::bind(ValueRange formals, ValueRange actuals) {
  if (formals.size() != actuals.size())
    return failure();
  for (auto [formal, actual] : llvm::zip(formals, actuals)) {
    map.map(formal, actual);
    if (!isLifted(formal))
      continue;
    if (!isa<VectorType, RankedTensorType>(actual.getType()) ||
        getElementTypeOrSelf(actual) != formal.getType())
      return failure();
    shaped = shaped ? shaped : actual;
  }
  return success();
}

bool Lifter::isLifted(Value formal) const {
  return map.lookup(formal).getType() != formal.getType();
}

Values Lifter::lookup(ValueRange formals) const {
  return llvm::map_to_vector<4>(formals, [&](Value formal) { return map.lookup(formal); });
}

Values Lifter::results(ValueRange formals) {
  Values actuals = lookup(formals);
  for (Value &actual : actuals)
    if (shaped && !isa<ShapedType>(actual.getType()))
      actual = splatLike(site.builder, site.loc, actual, shaped);
  return actuals;
}

Operation *Lifter::clone(Operation &op) {
  // An op on constants alone stays scalar, and folds before it is repeated.
  bool lift = llvm::any_of(op.getOperands(), [&](Value operand) { return isLifted(operand); });
  Values operands = lift ? results(op.getOperands()) : Values();
  Operation *copy = site.builder.clone(op, map);
  copy->walk([&](Operation *nested) { nested->setLoc(site.loc); });
  if (lift) {
    copy->setOperands(operands);
    for (Value result : copy->getResults())
      result.setType(cast<ShapedType>(shaped.getType()).clone(getElementTypeOrSelf(result)));
  }
  return copy;
}

static bool isReachable(Value value, OpBuilder &builder) {
  Block *block = builder.getInsertionBlock();
  Operation *position =
      builder.getInsertionPoint() == block->end() ? nullptr : &*builder.getInsertionPoint();
  for (; block && block->getParent() != value.getParentRegion(); block = position->getBlock())
    if (!(position = block->getParentOp()))
      return false;
  if (!block)
    return false;
  Operation *definition = value.getDefiningOp();
  return !definition || !position || definition->getBlock() != block ||
         definition->isBeforeInBlock(position);
}

namespace {
/// Copies what is out of reach, or would change with the new values.
struct SliceCopier {
  Site &site;
  IRMapping map;
  /// Only what is defined in these can depend on an old value.
  SmallVector<Region *> scopes;
  DenseSet<Value> unchanged;

  LogicalResult copy(Value value);
};
} // namespace

LogicalResult SliceCopier::copy(Value value) {
  if (map.contains(value) || unchanged.contains(value))
    return success();
  Operation *op = value.getDefiningOp();
  bool inReach = isReachable(value, site.builder);
  auto holdsValue = [&](Region *scope) { return scope->isAncestor(value.getParentRegion()); };
  if (inReach && (!op || llvm::none_of(scopes, holdsValue)))
    return success();
  if (!op)
    return emitError(site.loc) << "a template recomputes a value that depends on "
                               << describe(value) << ", for which it gives no substitute";
  SetVector<Value> inputs(op->operand_begin(), op->operand_end());
  getUsedValuesDefinedAbove(op->getRegions(), inputs);
  for (Value input : inputs)
    if (failed(copy(input)))
      return failure();
  if (inReach && llvm::none_of(inputs, [&](Value input) { return map.contains(input); }))
    unchanged.insert(value);
  else
    site.builder.clone(*op, map);
  return success();
}

FailureOr<Values> whittle::recompute(Site &site, ValueRange operands, bool wholeBlock) {
  if (operands.size() % 2 != 1)
    return emitError(site.loc) << "'at' and 'body' take a value and then pairs of values";
  SliceCopier copier{site};
  IRMapping &map = copier.map;
  for (size_t i = 1; i < operands.size(); i += 2) {
    map.map(operands[i], operands[i + 1]);
    if (Value old = operands[i]; !old.use_empty())
      copier.scopes.push_back(old.getParentRegion());
  }
  Value subject = operands.front();
  if (!wholeBlock) {
    if (failed(copier.copy(subject)))
      return failure();
    return Values{map.lookupOrDefault(subject)};
  }

  Block *block = subject.getParentBlock();
  if (block->getParent()->isAncestor(site.builder.getInsertionBlock()->getParent()))
    return emitError(site.loc) << "a block cannot be copied into itself";
  SetVector<Value> inputs;
  getUsedValuesDefinedAbove(*block->getParent(), inputs);
  for (Value input : inputs)
    if (failed(copier.copy(input)))
      return failure();
  Values yielded;
  for (Operation &op : *block) {
    if (op.hasTrait<OpTrait::IsTerminator>())
      for (Value operand : op.getOperands())
        yielded.push_back(map.lookupOrDefault(operand));
    else if (op.getNumResults() == 0 || !map.contains(op.getResult(0)))
      site.builder.clone(op, map);
  }
  return yielded;
}
