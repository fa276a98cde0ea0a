// Where a dynamic size comes from.
#include "natives/Natives.h"

#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"

using namespace mlir;
using namespace whittle;

/// A dimension of a shaped value; or, with the dimension -1, an index value.
using Size = std::pair<Value, int64_t>;

static bool isRanked(Value value) { return isa<RankedTensorType, MemRefType>(value.getType()); }

static std::optional<Size> sizeReadBy(Operation *op) {
  auto read = dyn_cast_or_null<ShapedDimOpInterface>(op);
  if (!read || !isRanked(read.getShapedValue()))
    return std::nullopt;
  std::optional<int64_t> dim = getConstantIntValue(read.getDimension());
  if (!dim || *dim < 0 || *dim >= cast<ShapedType>(read.getShapedValue().getType()).getRank())
    return std::nullopt;
  return Size(read.getShapedValue(), *dim);
}

/// The values that control flow may pass on as `value`.
static SmallVector<Value> forwardedTo(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (argument && !argument.getOwner()->isEntryBlock())
    return getControlFlowPredecessors(value).value_or(SmallVector<Value>());
  // That helper miscounts a region's arguments when the first is an induction variable.
  RegionBranchInverseSuccessorMapping sources;
  if (auto owner = dyn_cast<RegionBranchOpInterface>(argument ? argument.getOwner()->getParentOp()
                                                              : value.getDefiningOp()))
    owner.getSuccessorInputOperandMapping(sources);
  return llvm::map_to_vector(sources.lookup(value),
                             [](OpOperand *source) { return source->get(); });
}

/// The sizes of which `size` is always one; none if it starts here.
static SmallVector<Size> predecessorsOf(Size size) {
  auto [value, dim] = size;
  Operation *op = value.getDefiningOp();
  if (dim < 0) {
    std::optional<Size> read = sizeReadBy(op);
    return read ? SmallVector<Size>{*read} : SmallVector<Size>();
  }
  if (auto empty = dyn_cast_or_null<tensor::EmptyOp>(op);
      empty && empty.getType().isDynamicDim(dim))
    return {{empty.getDynamicSize(dim), -1}};
  if (auto updating = dyn_cast_or_null<DestinationStyleOpInterface>(op))
    return {{updating.getTiedOpOperand(cast<OpResult>(value))->get(), dim}};
  if (op && (op->hasTrait<OpTrait::Elementwise>() || isa<CastOpInterface>(op)))
    for (Value operand : op->getOperands())
      if (isRanked(operand) && cast<ShapedType>(operand.getType()).getRank() ==
                                   cast<ShapedType>(value.getType()).getRank())
        return {{operand, dim}};
  SmallVector<Size> sizes;
  for (Value earlier : forwardedTo(value)) {
    if (earlier.getType() != value.getType())
      return {};
    sizes.emplace_back(earlier, dim);
  }
  return sizes;
}

/// The one earlier size that reaches `read` on every path, around loops too.
static std::optional<Size> traceSize(Operation *read) {
  std::optional<Size> start = sizeReadBy(read), source;
  if (!start)
    return std::nullopt;
  SetVector<Size> seen;
  seen.insert(*start);
  for (size_t next = 0; next < seen.size(); ++next) {
    SmallVector<Size> earlier = predecessorsOf(seen[next]);
    if (earlier.empty() && std::exchange(source, seen[next]))
      return std::nullopt;
    seen.insert_range(earlier);
  }
  return source && source != start && DominanceInfo().properlyDominates(source->first, read)
             ? source
             : std::nullopt;
}

static Value earlierSize(Site &site, Operation *read) {
  if (std::optional<Size> source = traceSize(read)) {
    auto [value, dim] = *source;
    if (dim < 0)
      return value;
    Value position = arith::ConstantIndexOp::create(site.builder, site.loc, dim);
    return site.builder
        .create(site.loc, read->getName().getIdentifier(), {value, position}, position.getType())
        ->getResult(0);
  }
  std::optional<Size> size = sizeReadBy(read);
  auto result = size ? dyn_cast<OpResult>(size->first) : nullptr;
  if (!result)
    return nullptr;
  FailureOr<OpFoldResult> stated = reifyDimOfResult(
      site.builder, result.getOwner(), int(result.getResultNumber()), int(size->second));
  return failed(stated) ? nullptr
                        : getValueOrCreateConstantIndexOp(site.builder, site.loc, *stated);
}

void whittle::addSizeSourceNatives(NativeTable &table) {
  table.query("HasEarlierSize", [](Site &, Operation *read) {
    std::optional<Size> size = sizeReadBy(read);
    return size &&
           (size->first.getDefiningOp<ReifyRankedShapedTypeOpInterface>() || traceSize(read));
  });
  table.action("EarlierSize", earlierSize);
  table.query("YieldedFor", [](Site &, OpResult result, int64_t region) -> Value {
    MutableArrayRef<Region> regions = result.getOwner()->getRegions();
    if (uint64_t(region) >= regions.size() || !regions[region].hasOneBlock() ||
        !regions[region].front().mightHaveTerminator())
      return nullptr;
    OperandRange yielded = regions[region].front().getTerminator()->getOperands();
    return yielded.size() == result.getOwner()->getNumResults() ? yielded[result.getResultNumber()]
                                                                : nullptr;
  });
}
