// The work of a linalg op on tensors under other loops: split into several, or cut to a slice.
#include "natives/Structured.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;
using linalg::LinalgOp;

using Groups = SmallVector<ReassociationIndices>;

namespace {
/// Turns loops into nests of loops, each of which runs over an axis of some longer shape.
struct Split {
  explicit Split(LinalgOp op) : op(op), parts(op.getNumLoops()) {}

  Values build(Site &site);
  Value splitOperand(Site &site, OpOperand &use, SmallVector<AffineExpr> &indices, Groups &groups);
  unsigned count(unsigned loop) const { return std::max<size_t>(parts[loop].size(), 1); }

  LinalgOp op;
  tensor::CollapseShapeOp source; ///< The input that the longer shape is taken from, if any.
  Groups parts;                   ///< For each loop, the axes that it becomes; none if it stays.
  SmallVector<int64_t> shape;
  SmallVector<OpFoldResult> sizes;
  SmallVector<unsigned> firstLoop;
  SmallVector<AffineExpr> oldIndices;
  /// The parts that are quotients and remainders, which upstream cannot tell for lack of bounds.
  DenseMap<AffineExpr, AffineExpr> known;
};
} // namespace

static Value castTo(Site &site, Value tensor, Type type) {
  return site.builder.createOrFold<tensor::CastOp>(site.loc, type, tensor);
}

Value Split::splitOperand(Site &site, OpOperand &use, SmallVector<AffineExpr> &indices,
                          Groups &groups) {
  RewriterBase &builder = site.builder;
  Value operand = use.get();
  SmallVector<OpFoldResult> extents;
  SmallVector<int64_t> longer;
  for (auto [axis, index] : llvm::enumerate(op.getMatchingIndexingMap(&use).getResults())) {
    auto loop = dyn_cast<AffineDimExpr>(index);
    auto begin = int64_t(indices.size());
    if (!loop || parts[loop.getPosition()].empty()) {
      indices.push_back(index.replaceDims(oldIndices).replace(known));
      extents.push_back(tensor::getMixedSize(builder, site.loc, operand, int64_t(axis)));
      longer.push_back(op.getShape(&use)[axis]);
    } else {
      for (auto [offset, part] : llvm::enumerate(parts[loop.getPosition()])) {
        indices.push_back(builder.getAffineDimExpr(firstLoop[loop.getPosition()] + offset));
        extents.push_back(sizes[part]);
        longer.push_back(shape[part]);
      }
    }
    groups.push_back(llvm::to_vector<2>(llvm::seq(begin, int64_t(indices.size()))));
  }
  if (indices.size() == groups.size())
    return operand;
  auto type = cast<RankedTensorType>(operand.getType()).clone(longer);
  // Upstream would fold this only where a group has one dynamic size.
  if (auto collapse = operand.getDefiningOp<tensor::CollapseShapeOp>();
      collapse && collapse == source && collapse.getSrcType() == type &&
      collapse.getReassociationIndices() == groups)
    return collapse.getSrc();
  // One operand may know a size that another does not.
  operand = castTo(site, operand, tensor::CollapseShapeOp::inferCollapsedType(type, groups));
  return tensor::ExpandShapeOp::create(builder, site.loc, type, operand, groups, extents);
}

Values Split::build(Site &site) {
  RewriterBase &builder = site.builder;
  SmallVector<utils::IteratorType> kinds;
  for (auto [loop, kind] : llvm::enumerate(op.getIteratorTypesArray())) {
    firstLoop.push_back(kinds.size());
    AffineExpr index = builder.getAffineDimExpr(kinds.size());
    for (unsigned part = 1; part < count(loop); ++part) {
      AffineExpr inner = builder.getAffineDimExpr(kinds.size() + part);
      int64_t size = std::max<int64_t>(shape[parts[loop][part]], 1);
      index = index * size + inner;
      known[inner.floorDiv(size)] = builder.getAffineConstantExpr(0);
      known[inner % size] = inner;
    }
    oldIndices.push_back(index);
    kinds.append(count(loop), kind);
  }

  Values operands;
  SmallVector<AffineMap> maps;
  SmallVector<Groups> groupings;
  for (OpOperand &use : op->getOpOperands()) {
    SmallVector<AffineExpr> indices;
    operands.push_back(splitOperand(site, use, indices, groupings.emplace_back()));
    maps.push_back(AffineMap::get(kinds.size(), 0, indices, builder.getContext()));
  }

  auto indexOfLoop = [&](unsigned loop) {
    SmallVector<OpFoldResult> terms = loopIndices(site, firstLoop[loop], count(loop));
    AffineExpr index = builder.getAffineDimExpr(0);
    for (unsigned part = 1; part < count(loop); ++part) {
      index = index * builder.getAffineSymbolExpr(part - 1) + builder.getAffineDimExpr(part);
      terms.push_back(sizes[parts[loop][part]]);
    }
    return applyMap(site, AffineMap::get(count(loop), count(loop) - 1, index), 0, terms);
  };
  int64_t inputs = op.getNumDpsInputs();
  Values results = createGeneric(
      site, ValueRange(operands).take_front(inputs), ValueRange(operands).drop_front(inputs), maps,
      kinds, [&](ValueRange arguments) {
        IRMapping mapping;
        mapping.map(op.getBlock()->getArguments(), arguments);
        linalg::YieldOp::create(builder, site.loc, copyBody(site, op, mapping, indexOfLoop));
      });
  for (auto [result, groups, type] :
       llvm::zip(results, llvm::drop_begin(groupings, inputs), op->getResultTypes()))
    if (cast<ShapedType>(result.getType()).getRank() != int64_t(groups.size()))
      result =
          castTo(site, tensor::CollapseShapeOp::create(builder, site.loc, result, groups), type);
  return results;
}

/// Whether some index is a formula in the loop, and not just the loop.
static bool isInFormula(LinalgOp op, AffineDimExpr loop) {
  return llvm::any_of(op.getIndexingMapsArray(), [&](AffineMap map) {
    return llvm::any_of(map.getResults(), [&](AffineExpr index) {
      return index != loop && index.isFunctionOfDim(loop.getPosition());
    });
  });
}

static std::optional<Split> planSplit(LinalgOp op, Operation *reshape) {
  if (!op.hasPureTensorSemantics())
    return std::nullopt;
  Split split(op);
  AffineMap map;
  Groups groups;
  if (auto collapse = dyn_cast<tensor::CollapseShapeOp>(reshape)) {
    groups = collapse.getReassociationIndices();
    split.shape = llvm::to_vector(collapse.getSrcType().getShape());
    split.source = collapse;
    for (OpOperand *use : op.getDpsInputOperands())
      if (use->get() == collapse.getResult())
        map = op.getMatchingIndexingMap(use);
  } else if (auto expand = dyn_cast<tensor::ExpandShapeOp>(reshape)) {
    groups = expand.getReassociationIndices();
    split.shape = llvm::to_vector(expand.getResultType().getShape());
    if (expand.getSrc().getDefiningOp() == op)
      map = op.getIndexingMapMatchingResult(cast<OpResult>(expand.getSrc()));
  }
  if (!map || groups.empty() || groups.size() == split.shape.size())
    return std::nullopt;
  for (auto [index, group] : llvm::zip(map.getResults(), groups)) {
    if (group.size() == 1)
      continue;
    auto loop = dyn_cast<AffineDimExpr>(index);
    bool isStatic = llvm::all_of(group, [&](int64_t axis) { return split.shape[axis] > 0; });
    if (!loop || !split.parts[loop.getPosition()].empty() || (!isStatic && isInFormula(op, loop)))
      return std::nullopt;
    split.parts[loop.getPosition()] = group;
  }
  return split;
}

static std::optional<Values> splitLoopsLike(Site &site, LinalgOp op, Operation *reshape) {
  std::optional<Split> split = planSplit(op, reshape);
  if (!split)
    return std::nullopt;
  auto expand = dyn_cast<tensor::ExpandShapeOp>(reshape);
  split->sizes = expand ? expand.getMixedOutputShape()
                        : tensor::getMixedSizes(site.builder, site.loc, reshape->getOperand(0));
  llvm::SaveAndRestore origin(site.loc, op.getLoc());
  return split->build(site);
}

static std::optional<Values> splitLoop(Site &site, LinalgOp op, int64_t loop, int64_t inner) {
  if (!op.hasPureTensorSemantics() || loop < 0 || loop >= op.getNumLoops() || inner <= 0)
    return std::nullopt;
  int64_t size = op.getStaticLoopRanges()[loop];
  if (size <= 0 || size % inner != 0)
    return std::nullopt;
  Split split(op);
  split.parts[loop] = {0, 1};
  split.shape = {size / inner, inner};
  split.sizes = getAsIndexOpFoldResult(op.getContext(), split.shape);
  return split.build(site);
}

static Attribute largestDivision(Site &site, LinalgOp op) {
  int64_t loop = 0, largest = 1;
  for (AffineMap map : op.getIndexingMapsArray())
    for (AffineExpr index : map.getResults()) {
      if (index.getKind() != AffineExprKind::FloorDiv)
        continue;
      auto dividend = dyn_cast<AffineDimExpr>(cast<AffineBinaryOpExpr>(index).getLHS());
      auto divisor = dyn_cast<AffineConstantExpr>(cast<AffineBinaryOpExpr>(index).getRHS());
      if (!dividend || !divisor || divisor.getValue() <= largest)
        continue;
      int64_t size = op.getStaticLoopRanges()[dividend.getPosition()];
      if (size > 0 && size % divisor.getValue() == 0) {
        loop = dividend.getPosition();
        largest = divisor.getValue();
      }
    }
  return largest > 1 ? site.builder.getDenseI64ArrayAttr({loop, largest}) : nullptr;
}

static bool isSliceable(LinalgOp op) {
  return op && op.hasPureTensorSemantics() && op->getNumResults() == 1 &&
         llvm::all_of(op.getIndexingMapsArray(),
                      [](AffineMap map) { return map.dropZeroResults().isProjectedPermutation(); });
}

/// A generic that runs some of the iterations of `op`. A loop without a range runs in full.
static Value runRanges(Site &site, LinalgOp op, ArrayRef<Range> loops) {
  RewriterBase &builder = site.builder;
  OpFoldResult zero = builder.getIndexAttr(0), one = builder.getIndexAttr(1);
  Values operands;
  for (OpOperand &use : op->getOpOperands()) {
    SmallVector<OpFoldResult> offsets, sizes, strides;
    for (auto [axis, index] : llvm::enumerate(op.getMatchingIndexingMap(&use).getResults())) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      Range range = loop ? loops[loop.getPosition()] : Range{zero, one, one};
      if (!range.size)
        range = {zero, tensor::getMixedSize(builder, site.loc, use.get(), int64_t(axis)), one};
      offsets.push_back(range.offset);
      sizes.push_back(range.size);
      strides.push_back(range.stride);
    }
    operands.push_back(sizes.empty() ? use.get()
                                     : tensor::ExtractSliceOp::create(builder, site.loc, use.get(),
                                                                      offsets, sizes, strides));
  }
  auto indexOfLoop = [&](unsigned loop) {
    OpFoldResult own = loopIndices(site, loop, 1).front();
    if (!loops[loop].size)
      return cast<Value>(own);
    AffineExpr index = builder.getAffineDimExpr(0) * builder.getAffineSymbolExpr(0) +
                       builder.getAffineSymbolExpr(1);
    return applyMap(site, AffineMap::get(1, 2, index), 0,
                    {own, loops[loop].stride, loops[loop].offset});
  };
  return createGeneric(site, ValueRange(operands).drop_back(), operands.back(),
                       op.getIndexingMapsArray(), op.getIteratorTypesArray(),
                       [&](ValueRange arguments) {
                         IRMapping mapping;
                         mapping.map(op.getBlock()->getArguments(), arguments);
                         linalg::YieldOp::create(builder, site.loc,
                                                 copyBody(site, op, mapping, indexOfLoop));
                       })
      .front();
}

static bool canComputeSlice(tensor::ExtractSliceOp slice) {
  auto op = slice.getSource().getDefiningOp<LinalgOp>();
  if (!isSliceable(op))
    return false;
  // An axis that no loop runs along has only the one element to give.
  for (auto [index, size, whole] :
       llvm::zip(op.getIndexingMapsArray().back().getResults(), slice.getStaticSizes(),
                 slice.getSourceType().getShape()))
    if (!isa<AffineDimExpr>(index) && (size != 1 || whole != 1))
      return false;
  return true;
}

Value whittle::computeSlice(Site &site, tensor::ExtractSliceOp slice) {
  if (!canComputeSlice(slice))
    return nullptr;
  auto op = slice.getSource().getDefiningOp<LinalgOp>();
  AffineMap written = op.getIndexingMapsArray().back();
  SmallVector<Range> loops(op.getNumLoops());
  for (auto [index, offset, size, stride] :
       llvm::zip(written.getResults(), slice.getMixedOffsets(), slice.getMixedSizes(),
                 slice.getMixedStrides()))
    if (auto loop = dyn_cast<AffineDimExpr>(index))
      loops[loop.getPosition()] = {offset, size, stride};
  // Reports name a kernel by the op that the program wrote.
  llvm::SaveAndRestore origin(site.loc, op.getLoc());
  Value part = runRanges(site, op, loops);
  if (slice.getDroppedDims().any())
    part = tensor::dropGivenUnitDims(site.builder, site.loc, part, slice.getDroppedDims());
  return castTo(site, part, slice.getType());
}

static Value restrictLoop(Site &site, LinalgOp op, int64_t loop, Value first, Value count) {
  if (!isSliceable(op) || loop < 0 || loop >= op.getNumLoops())
    return nullptr;
  SmallVector<Range> loops(op.getNumLoops());
  loops[loop] = {first, count, site.builder.getIndexAttr(1)};
  return runRanges(site, op, loops);
}

void whittle::addIterationNatives(NativeTable &table) {
  table.query("CanSplitLoops", [](Site &, LinalgOp op, Operation *reshape) {
    return planSplit(op, reshape).has_value();
  });
  table.action("SplitLoopsLike", splitLoopsLike);
  table.query("LargestDivision", largestDivision);
  table.action("SplitLoopBy", splitLoop);
  table.query("CanComputeSlice",
              [](Site &, tensor::ExtractSliceOp slice) { return canComputeSlice(slice); });
  table.action("ComputeSlice", computeSlice);
  table.action("RestrictLoop", restrictLoop);
}
