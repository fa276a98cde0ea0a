// Questions about dynamic sizes, which only the running program can answer.
#include "natives/Natives.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace whittle;
using arith::CmpIPredicate;

namespace {

/// Builds the conjunction of comparisons between sizes.
class Conditions {
public:
  explicit Conditions(Site &site) : builder(site.builder), loc(site.loc) {}

  Value size(Value shaped, int64_t dim) {
    return linalg::createOrFoldDimOp(builder, loc, shaped, dim);
  }
  Value number(int64_t value) { return arith::ConstantIndexOp::create(builder, loc, value); }
  Value compare(CmpIPredicate predicate, Value a, Value b) {
    return builder.createOrFold<arith::CmpIOp>(loc, predicate, a, b);
  }
  void require(Value condition) {
    all = all ? builder.createOrFold<arith::AndIOp>(loc, all, condition) : condition;
  }
  void requireEqual(Value a, Value b) { require(compare(CmpIPredicate::eq, a, b)); }
  Value result() { return all ? all : arith::ConstantIntOp::create(builder, loc, 1, 1); }

  OpBuilder &builder;
  Location loc;

private:
  Value all;
};

} // namespace

/// A size that a loop indexes alone equals the loop's; any other must hold the last iteration.
static void addLoopConditions(Conditions &conditions, linalg::LinalgOp op) {
  OpBuilder &builder = conditions.builder;
  Location loc = conditions.loc;
  SmallVector<Value> loops(op.getNumLoops());
  SmallVector<std::pair<AffineExpr, Value>> windows;
  for (OpOperand &operand : op->getOpOperands())
    for (auto [dim, index] : llvm::enumerate(op.getMatchingIndexingMap(&operand).getResults())) {
      if (!isa<RankedTensorType, MemRefType>(operand.get().getType()))
        continue;
      Value size = conditions.size(operand.get(), int64_t(dim));
      if (auto loop = dyn_cast<AffineDimExpr>(index); !loop)
        windows.emplace_back(index, size);
      else if (Value &known = loops[loop.getPosition()])
        conditions.requireEqual(known, size);
      else
        known = size;
    }
  if (windows.empty() || llvm::is_contained(loops, Value()))
    return;

  Value zero = conditions.number(0), empty = arith::ConstantIntOp::create(builder, loc, 0, 1);
  SmallVector<Value> last;
  for (Value loop : loops) {
    empty = builder.createOrFold<arith::OrIOp>(loc, empty,
                                               conditions.compare(CmpIPredicate::eq, loop, zero));
    last.push_back(builder.createOrFold<arith::SubIOp>(loc, loop, conditions.number(1)));
  }
  for (auto [index, size] : windows) {
    Value position = builder.createOrFold<affine::AffineApplyOp>(
        loc, AffineMap::get(loops.size(), 0, index), last);
    conditions.require(builder.createOrFold<arith::OrIOp>(
        loc, empty, conditions.compare(CmpIPredicate::ult, position, size)));
  }
}

static void addExpansionConditions(Conditions &conditions, tensor::ExpandShapeOp op) {
  SmallVector<Value> sizes =
      getValueOrCreateConstantIndexOp(conditions.builder, conditions.loc, op.getMixedOutputShape());
  for (auto [dim, group] : llvm::enumerate(op.getReassociationIndices())) {
    Value product = conditions.number(1);
    for (int64_t part : group)
      product =
          conditions.builder.createOrFold<arith::MulIOp>(conditions.loc, product, sizes[part]);
    conditions.requireEqual(product, conditions.size(op.getSrc(), int64_t(dim)));
  }
}

/// The shaped operands and static result sizes are alike, but along a concatenation.
static void addLikenessConditions(Conditions &conditions, Operation *op) {
  auto concat = dyn_cast<tensor::ConcatOp>(op);
  auto isRanked = [](Value value) { return isa<RankedTensorType, MemRefType>(value.getType()); };
  auto operands = llvm::filter_to_vector(op->getOperands(), isRanked);
  if (operands.empty())
    return;
  auto rankOf = [](Value value) { return cast<ShapedType>(value.getType()).getRank(); };
  for (int64_t dim = 0; dim < rankOf(operands.front()); ++dim) {
    Value size = conditions.size(operands.front(), dim);
    for (Value other : llvm::drop_begin(operands)) {
      if (dim >= rankOf(other))
        continue;
      if (concat && int64_t(concat.getDim()) == dim)
        size = arith::AddIOp::create(conditions.builder, conditions.loc, size,
                                     conditions.size(other, dim));
      else
        conditions.requireEqual(size, conditions.size(other, dim));
    }
    for (Value result : llvm::make_filter_range(op->getResults(), isRanked))
      if (auto type = cast<ShapedType>(result.getType());
          dim < type.getRank() && !type.isDynamicDim(dim))
        conditions.requireEqual(size, conditions.number(type.getDimSize(dim)));
  }
}

void whittle::addSizeNatives(NativeTable &table) {
  table.action("SizesAgree", [](Site &site, Operation *op) {
    op->getContext()->loadDialect<affine::AffineDialect, arith::ArithDialect>();
    Conditions conditions(site);
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      addLoopConditions(conditions, structured);
    else if (auto expansion = dyn_cast<tensor::ExpandShapeOp>(op))
      addExpansionConditions(conditions, expansion);
    else
      addLikenessConditions(conditions, op);
    return conditions.result();
  });
}
