// Tensors that are others laid end to end, and linalg ops that take them a piece at a time.
#include "natives/Structured.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace whittle;
using linalg::LinalgOp;

static ArrayRef<int64_t> shapeOf(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getShape();
}

/// A run along one axis. An op that reads no tensor is made again at that size, and not sliced.
static Value cut(Site &site, Value tensor, int64_t axis, int64_t offset, int64_t size) {
  RewriterBase &builder = site.builder;
  SmallVector<OpFoldResult> sizes = tensor::getMixedSizes(builder, site.loc, tensor);
  SmallVector<OpFoldResult> offsets(sizes.size(), builder.getIndexAttr(0));
  SmallVector<OpFoldResult> strides(sizes.size(), builder.getIndexAttr(1));
  offsets[axis] = builder.getIndexAttr(offset);
  sizes[axis] = builder.getIndexAttr(size);
  if (tensor.getDefiningOp<tensor::EmptyOp>())
    return tensor::EmptyOp::create(builder, site.loc, sizes, getElementTypeOrSelf(tensor));
  auto slice = tensor::ExtractSliceOp::create(builder, site.loc, tensor, offsets, sizes, strides);
  auto source = tensor.getDefiningOp<LinalgOp>();
  bool isFill = source && llvm::all_of(source.getDpsInputOperands(),
                                       [&](OpOperand *use) { return source.isScalar(use); });
  Value remade = isFill ? computeSlice(site, slice) : nullptr;
  return remade ? remade : slice;
}

static std::optional<int64_t> joinedAxis(Operation *op) {
  if (!isa<tensor::ConcatOp, tensor::InsertSliceOp>(op) ||
      !llvm::all_of(op->getOperandTypes(), [](Type type) {
        return isa<RankedTensorType>(type) && cast<ShapedType>(type).hasStaticShape();
      }))
    return std::nullopt;
  if (auto concat = dyn_cast<tensor::ConcatOp>(op))
    return concat.getDim();
  auto insert = cast<tensor::InsertSliceOp>(op);
  if (!insert.hasUnitStride() || insert.getDroppedDims().any())
    return std::nullopt;
  for (auto [axis, size] : llvm::enumerate(insert.getStaticSizes()))
    if (size < shapeOf(insert)[axis])
      return axis;
  return std::nullopt;
}

static std::optional<Values> piecesOf(Site &site, Operation *op) {
  std::optional<int64_t> axis = joinedAxis(op);
  if (!axis)
    return std::nullopt;
  auto insert = dyn_cast<tensor::InsertSliceOp>(op);
  if (!insert)
    return Values(op->getOperands());
  int64_t begin = insert.getStaticOffset(*axis), size = insert.getStaticSize(*axis);
  int64_t rest = shapeOf(insert)[*axis] - begin - size;
  SmallVector<OpFoldResult> offsets = insert.getMixedOffsets();
  offsets[*axis] = site.builder.getIndexAttr(0);
  Values pieces;
  if (begin)
    pieces.push_back(cut(site, insert.getDest(), *axis, 0, begin));
  pieces.push_back(site.builder.createOrFold<tensor::InsertSliceOp>(
      site.loc, insert.getSource(), cut(site, insert.getDest(), *axis, begin, size), offsets,
      insert.getMixedSizes(), insert.getMixedStrides()));
  if (rest)
    pieces.push_back(cut(site, insert.getDest(), *axis, begin + size, rest));
  return pieces;
}

/// The loop along an axis of an input, if each operand has at most one plain index that uses it.
static std::optional<unsigned> cuttableLoop(LinalgOp op, Value input, int64_t axis) {
  auto inputs = op.getDpsInputs();
  if (!op.hasPureTensorSemantics() || op->getNumResults() != 1 || op.hasIndexSemantics() ||
      llvm::count(inputs, input) != 1)
    return std::nullopt;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  AffineMap along = maps[llvm::find(inputs, input) - inputs.begin()];
  if (axis < 0 || axis >= along.getNumResults() || !isa<AffineDimExpr>(along.getResult(axis)))
    return std::nullopt;
  unsigned loop = along.getDimPosition(axis);
  for (AffineMap map : maps)
    if (llvm::count_if(map.getResults(), [&](AffineExpr index) {
          return index.isFunctionOfDim(loop);
        }) != map.getResultPosition(along.getResult(axis)).has_value())
      return std::nullopt;
  return loop;
}

static Value splitAcross(Site &site, LinalgOp op, Value input, int64_t axis, Values pieces) {
  std::optional<unsigned> loop = cuttableLoop(op, input, axis);
  if (!loop || pieces.empty())
    return nullptr;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  auto axisIn = [&](AffineMap map) {
    return map.getResultPosition(site.builder.getAffineDimExpr(*loop));
  };
  std::optional<unsigned> resultAxis = axisIn(maps.back());
  Values results;
  int64_t offset = 0;
  for (Value piece : pieces) {
    int64_t size = shapeOf(piece)[axis];
    Values operands(op->getOperands());
    for (auto [number, operand, map] : llvm::enumerate(operands, maps))
      if (operand == input && int64_t(number) < op.getNumDpsInputs())
        operand = piece;
      else if (std::optional<unsigned> own = axisIn(map))
        operand = cut(site, operand, *own, offset, size);
    if (!resultAxis && !results.empty())
      operands.back() = results.back();
    results.push_back(createGeneric(site, ValueRange(operands).drop_back(), operands.back(), maps,
                                    op.getIteratorTypesArray(), [&](ValueRange arguments) {
                                      IRMapping mapping;
                                      mapping.map(op.getBlock()->getArguments(), arguments);
                                      linalg::YieldOp::create(site.builder, site.loc,
                                                              copyBody(site, op, mapping, {}));
                                    })[0]);
    offset += size;
  }
  if (!resultAxis)
    return results.back();
  Value joined = tensor::ConcatOp::create(site.builder, site.loc, *resultAxis, results);
  return site.builder.createOrFold<tensor::CastOp>(site.loc, op->getResult(0).getType(), joined);
}

void whittle::addPieceNatives(NativeTable &table) {
  table.query("JoinedAxis", [](Site &site, Operation *op) -> Attribute {
    std::optional<int64_t> axis = joinedAxis(op);
    return axis ? site.builder.getI64IntegerAttr(*axis) : nullptr;
  });
  table.action("PiecesOf", piecesOf);
  table.query("CuttableLoop", [](Site &site, LinalgOp op, Value input, int64_t axis) -> Attribute {
    std::optional<unsigned> loop = cuttableLoop(op, input, axis);
    return loop ? site.builder.getI64IntegerAttr(*loop) : nullptr;
  });
  table.action("SplitAcross", splitAcross);
}
