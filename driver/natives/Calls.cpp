// Calling a program's functions on each element of tensors, and the reshaping that goes with it.
#include "natives/Natives.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace whittle;

static func::FuncOp functionNamed(Operation *from, StringRef name) {
  return SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      from, StringAttr::get(from->getContext(), name));
}

static Values argumentsOf(Operation *from, StringRef name) {
  func::FuncOp function = functionNamed(from, name);
  return function ? Values(function.getArguments()) : Values();
}

/// What the function can be given from a tensor: an element, or a row if it asks for a vector.
static Type pieceOf(Value tensor, Type wanted) {
  auto type = cast<RankedTensorType>(tensor.getType());
  if (isa_and_nonnull<VectorType>(wanted) && type.getRank() > 0)
    return VectorType::get(type.getShape().back(), type.getElementType());
  return type.getElementType();
}

static LogicalResult checkCallable(func::FuncOp function, ArrayRef<Type> wanted,
                                   ValueRange tensors) {
  SmallVector<Type> given;
  for (auto [tensor, type] : llvm::zip_longest(tensors, wanted))
    if (tensor)
      given.push_back(pieceOf(*tensor, type.value_or(Type())));
  if (wanted.empty() || wanted != ArrayRef(given).take_front(wanted.size()))
    return emitError(function.getLoc())
           << "@" << function.getName() << " takes (" << function.getArgumentTypes()
           << "), but is given (" << given << "), or the first of those";
  if (function.getNumResults() == 0 ||
      !llvm::all_of(function.getResultTypes(), [](Type type) { return type.isIntOrFloat(); }))
    return emitError(function.getLoc())
           << "@" << function.getName() << " must return integers or floats";
  return success();
}

static Value readRow(OpBuilder &builder, Location loc, Value tensor, VectorType row) {
  SmallVector<Value> indices;
  for (int64_t loop : llvm::seq(cast<ShapedType>(tensor.getType()).getRank() - 1))
    indices.push_back(linalg::IndexOp::create(builder, loc, loop));
  indices.push_back(arith::ConstantIndexOp::create(builder, loc, 0));
  Value padding =
      arith::ConstantOp::create(builder, loc, builder.getZeroAttr(row.getElementType()));
  return vector::TransferReadOp::create(builder, loc, row, tensor, indices, padding,
                                        ArrayRef<bool>{true});
}

static std::optional<Values> callOnEach(Site &site, StringRef name, Values tensors) {
  RewriterBase &builder = site.builder;
  builder.getContext()
      ->loadDialect<linalg::LinalgDialect, tensor::TensorDialect, vector::VectorDialect>();
  func::FuncOp function = functionNamed(builder.getInsertionBlock()->getParentOp(), name);
  if (!function || !llvm::all_of(tensors, [](Value tensor) {
        auto type = dyn_cast<RankedTensorType>(tensor.getType());
        return type && type.hasStaticShape() && type.getNumElements() > 0;
      }))
    return std::nullopt;
  ArrayRef<Type> wanted = function.getArgumentTypes();
  while (!wanted.empty() && wanted.back().isIndex())
    wanted = wanted.drop_back();
  if (failed(checkCallable(function, wanted, tensors)))
    return std::nullopt;
  ArrayRef<int64_t> loops;
  for (auto [position, tensor] : llvm::enumerate(tensors)) {
    bool isRow = position < wanted.size() && isa<VectorType>(wanted[position]);
    ArrayRef<int64_t> shape = cast<ShapedType>(tensor.getType()).getShape().drop_back(isRow);
    loops = shape.size() > loops.size() ? shape : loops;
  }
  size_t positions = function.getNumArguments() - wanted.size();
  if (positions > 0 && positions >= loops.size())
    return emitError(function.getLoc()) << "@" << name << " takes too many indices", std::nullopt;

  Values inputs, inits;
  SmallVector<AffineMap> maps;
  AffineMap all = builder.getMultiDimIdentityMap(loops.size());
  for (auto [tensor, type] : llvm::zip(tensors, wanted)) {
    bool isRow = isa<VectorType>(type);
    ArrayRef<int64_t> shape = cast<ShapedType>(tensor.getType()).getShape().drop_back(isRow);
    if (shape != loops.take_front(shape.size()))
      return std::nullopt;
    if (isRow)
      continue;
    inputs.push_back(tensor);
    maps.push_back(AffineMap::get(loops.size(), 0, all.getResults().take_front(shape.size()),
                                  builder.getContext()));
  }
  for (Type type : function.getResultTypes()) {
    inits.push_back(tensor::EmptyOp::create(builder, site.loc, loops, type));
    maps.push_back(all);
  }
  SmallVector kinds(loops.size(), utils::IteratorType::parallel);
  auto body = [&](OpBuilder &inner, Location loc, ValueRange elements) {
    Values arguments;
    auto next = elements.begin();
    for (auto [tensor, type] : llvm::zip(tensors, wanted))
      arguments.push_back(
          isa<VectorType>(type) ? readRow(inner, loc, tensor, cast<VectorType>(type)) : *next++);
    for (size_t loop : llvm::seq(loops.size() - positions, loops.size()))
      arguments.push_back(linalg::IndexOp::create(inner, loc, loop));
    linalg::YieldOp::create(inner, loc,
                            func::CallOp::create(inner, loc, function, arguments).getResults());
  };
  return Values(linalg::GenericOp::create(builder, site.loc, ValueRange(inits).getTypes(), inputs,
                                          inits, maps, kinds, body)
                    .getResults());
}

static Type withShape(Site &, TypedValue<RankedTensorType> like, DenseI64ArrayAttr shape) {
  bool valid = llvm::all_of(shape.asArrayRef(),
                            [](int64_t size) { return size >= 0 || ShapedType::isDynamic(size); });
  return valid ? like.getType().clone(shape.asArrayRef()) : Type();
}

static Value splitLastAxis(Site &site, TypedValue<RankedTensorType> tensor, int64_t length) {
  SmallVector<int64_t> shape(tensor.getType().getShape());
  if (shape.empty() || length <= 0 || shape.back() < 0 || shape.back() % length != 0)
    return nullptr;
  SmallVector<ReassociationIndices> groups;
  for (int64_t axis : llvm::seq(int64_t(shape.size())))
    groups.push_back({axis});
  groups.back().push_back(int64_t(shape.size()));
  shape.back() /= length;
  shape.push_back(length);
  return tensor::ExpandShapeOp::create(site.builder, site.loc, tensor.getType().clone(shape),
                                       tensor, groups);
}

static Value padEnd(Site &site, TypedValue<RankedTensorType> tensor, int64_t axis, int64_t count,
                    Value filler) {
  int64_t rank = tensor.getType().getRank();
  if (axis < 0 || axis >= rank || count < 0)
    return nullptr;
  SmallVector<OpFoldResult> low(rank, site.builder.getIndexAttr(0)), high = low;
  high[axis] = site.builder.getIndexAttr(count);
  return tensor::PadOp::create(site.builder, site.loc, Type(), tensor, low, high, filler);
}

static Attribute inverse(Site &site, DenseI64ArrayAttr order) {
  if (!isPermutationVector(order))
    return nullptr;
  return site.builder.getDenseI64ArrayAttr(invertPermutationVector(order));
}

void whittle::addCallNatives(NativeTable &table) {
  table.query("Inverse", inverse);
  table.query("AllBut", [](Site &, Values values, Value unwanted) {
    llvm::erase(values, unwanted);
    return values;
  });
  table.action("PadEnd", padEnd);
  table.query("ArgumentsOfFunction",
              [](Site &, Operation *from, StringRef name) { return argumentsOf(from, name); });
  table.query("WithShape", withShape);
  table.action("CallOnEach", callOnEach);
  table.action("SplitLastAxis", splitLastAxis);
  table.action("ReplaceUsesBy", [](Site &site, Attribute test, Value from, Value to) {
    SetVector<Operation *> users(llvm::from_range, from.getUsers());
    users.remove_if([&](Operation *user) { return !passes(site, user, test); });
    site.builder.replaceUsesWithIf(from, to,
                                   [&](OpOperand &use) { return users.contains(use.getOwner()); });
    return true;
  });
}
