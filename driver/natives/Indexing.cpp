// Which loops of a linalg op index which operand, and the same op indexed otherwise.
#include "natives/Natives.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;
using linalg::LinalgOp;

/// In a list of loops, stands for a dimension that is always read at 0.
constexpr int64_t noLoop = -1;

/// Whether `op` works on dense tensors, and indexes each dimension by a loop of its own or by 0.
static bool isSimplyIndexed(LinalgOp op) {
  auto isEncoded = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor && tensor.getEncoding();
  };
  auto isSimple = [](AffineMap map) {
    return map.getNumSymbols() == 0 && map.dropZeroResults().isProjectedPermutation();
  };
  return op.hasPureTensorSemantics() && llvm::none_of(op->getOperandTypes(), isEncoded) &&
         llvm::all_of(op.getIndexingMapsArray(), isSimple);
}

static bool areBelow(ArrayRef<int64_t> numbers, int64_t end, int64_t lowest = 0) {
  return llvm::all_of(numbers, [&](int64_t number) { return number >= lowest && number < end; });
}

static Attribute loopsOf(Site &site, LinalgOp op, Attribute positions) {
  if (!isSimplyIndexed(op))
    return nullptr;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  auto count = int64_t(maps.size());
  SmallVector<int64_t> loops;
  for (Attribute item : asList(positions)) {
    auto position = dyn_cast<IntegerAttr>(item);
    if (!position || !areBelow(position.getValue().getSExtValue(), count, -count))
      return nullptr;
    for (AffineExpr index : maps[llvm::mod(position.getValue().getSExtValue(), count)].getResults())
      loops.push_back(isa<AffineDimExpr>(index) ? int64_t(cast<AffineDimExpr>(index).getPosition())
                                                : noLoop);
  }
  return site.builder.getDenseI64ArrayAttr(loops);
}

/// Asks the tensor that a result was written into, so that the writer need not be kept.
static OpFoldResult sizeOf(Site &site, Value tensor, unsigned dim) {
  while (auto writer = tensor.getDefiningOp<DestinationStyleOpInterface>())
    tensor = writer.getTiedOpOperand(cast<OpResult>(tensor))->get();
  if (auto empty = tensor.getDefiningOp<tensor::EmptyOp>())
    return empty.getMixedSizes()[dim];
  return tensor::getMixedSize(site.builder, site.loc, tensor, dim);
}

/// The size as the last operand has it, so that it is static exactly where the result's is.
static OpFoldResult sizeOfLoop(Site &site, LinalgOp op, int64_t loop) {
  AffineExpr index = site.builder.getAffineDimExpr(loop);
  for (OpOperand &use : llvm::reverse(op->getOpOperands()))
    if (auto dim = op.getMatchingIndexingMap(&use).getResultPosition(index))
      return sizeOf(site, use.get(), *dim);
  llvm_unreachable("the verifier requires each loop to index some operand");
}

static Value tripCount(Site &site, LinalgOp op, DenseI64ArrayAttr loops) {
  if (!isSimplyIndexed(op) || !areBelow(loops, op.getNumLoops()))
    return nullptr;
  Value count = arith::ConstantIndexOp::create(site.builder, site.loc, 1);
  for (int64_t loop : loops.asArrayRef())
    count = site.builder.createOrFold<arith::MulIOp>(
        site.loc,
        getValueOrCreateConstantIndexOp(site.builder, site.loc, sizeOfLoop(site, op, loop)), count);
  return count;
}

static Value emptyOver(Site &site, LinalgOp op, DenseI64ArrayAttr loops, Type element) {
  if (!isSimplyIndexed(op) || !areBelow(loops, op.getNumLoops()))
    return nullptr;
  auto sizes = llvm::map_to_vector(loops.asArrayRef(),
                                   [&](int64_t loop) { return sizeOfLoop(site, op, loop); });
  return tensor::EmptyOp::create(site.builder, site.loc, sizes, element);
}

static Operation *reindex(Site &site, LinalgOp op, int64_t position, Value operand,
                          DenseI64ArrayAttr loops) {
  int64_t count = op->getNumOperands();
  if (!isSimplyIndexed(op) || !areBelow(position, count, -count) ||
      !areBelow(loops, op.getNumLoops(), noLoop))
    return nullptr;
  RewriterBase &builder = site.builder;
  Values operands(op->getOperands());
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  auto indices = llvm::map_to_vector(loops.asArrayRef(), [&](int64_t loop) {
    return loop == noLoop ? builder.getAffineConstantExpr(0) : builder.getAffineDimExpr(loop);
  });
  operands[llvm::mod(position, count)] = operand;
  maps[llvm::mod(position, count)] =
      AffineMap::get(op.getNumLoops(), 0, indices, builder.getContext());

  llvm::SmallBitVector unused = getUnusedDimsBitVector(maps);
  if (unused.any() && op.hasIndexSemantics())
    return nullptr;
  SmallVector<utils::IteratorType> kinds;
  for (auto [loop, kind] : llvm::enumerate(op.getIteratorTypesArray()))
    if (!unused[loop])
      kinds.push_back(kind);
  for (AffineMap &map : maps)
    map = compressDims(map, unused);

  ValueRange inits = ValueRange(operands).take_back(op.getNumDpsInits());
  auto generic =
      linalg::GenericOp::create(builder, site.loc, inits.getTypes(),
                                ValueRange(operands).drop_back(inits.size()), inits, maps, kinds);
  builder.cloneRegionBefore(op->getRegion(0), generic.getRegion(), generic.getRegion().end());
  return generic;
}

static Operation *asGeneric(Site &site, Operation *op) {
  auto isTensor = llvm::IsaPred<RankedTensorType>;
  if (!OpTrait::hasElementwiseMappableTraits(op) || op->getNumResults() != 1 ||
      op->getNumOperands() == 0 || !llvm::all_of(op->getOperandTypes(), isTensor))
    return nullptr;
  RewriterBase &builder = site.builder;
  builder.getContext()->loadDialect<linalg::LinalgDialect>();
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  Values sizes;
  for (int64_t dim : llvm::seq(type.getRank()))
    if (type.isDynamicDim(dim))
      sizes.push_back(builder.createOrFold<tensor::DimOp>(site.loc, op->getOperand(0), dim));
  Value empty = tensor::EmptyOp::create(builder, site.loc, type, sizes);
  SmallVector<AffineMap> maps(op->getNumOperands() + 1,
                              builder.getMultiDimIdentityMap(type.getRank()));
  SmallVector<utils::IteratorType> kinds(type.getRank(), utils::IteratorType::parallel);
  return linalg::GenericOp::create(
      builder, site.loc, TypeRange(type), op->getOperands(), empty, maps, kinds,
      [&](OpBuilder &body, Location loc, ValueRange elements) {
        Operation *scalar = body.create(loc, op->getName().getIdentifier(), elements.drop_back(),
                                        type.getElementType(), op->getAttrs());
        linalg::YieldOp::create(body, loc, scalar->getResults());
      });
}

/// The scalar, or the number, that all of a tensor's elements are; null if they may differ.
static OpFoldResult uniformElement(Value value) {
  while (isa<RankedTensorType>(value.getType())) {
    if (SplatElementsAttr splat; matchPattern(value, m_Constant(&splat)))
      return dyn_cast<TypedAttr>(splat.getSplatValue<Attribute>());
    if (auto splat = value.getDefiningOp<tensor::SplatOp>())
      return splat.getInput();
    auto op = value.getDefiningOp<LinalgOp>();
    if (!op || !op.getIndexingMapMatchingResult(cast<OpResult>(value)).isPermutation())
      return nullptr;
    value = op.getBlock()->getTerminator()->getOperand(cast<OpResult>(value).getResultNumber());
    if (value.getParentBlock() != op.getBlock())
      break;
    if (!isa<BlockArgument>(value))
      return nullptr;
    value = op.getMatchingOpOperand(cast<BlockArgument>(value))->get();
  }
  return value.getType().isIntOrIndexOrFloat() ? value : nullptr;
}

static Value uniformScalar(Site &site, Value value) {
  OpFoldResult element = uniformElement(value);
  if (auto number = dyn_cast_if_present<Attribute>(element))
    return arith::ConstantOp::materialize(site.builder, number, getElementTypeOrSelf(value),
                                          site.loc);
  return dyn_cast_if_present<Value>(element);
}

void whittle::addIndexingNatives(NativeTable &table) {
  table.query("LoopsOf", loopsOf);
  table.query("LoopSizes", [](Site &site, LinalgOp op) {
    return site.builder.getDenseI64ArrayAttr(op.getStaticLoopRanges());
  });
  table.query("IsUniform", [](Site &, Value value) {
    Type element = getElementTypeOrSelf(value);
    return isa<RankedTensorType>(value.getType()) &&
           (element.isSignlessIntOrIndexOrFloat() && uniformElement(value));
  });
  table.action("UniformScalar", uniformScalar);
  table.action("TripCount", tripCount);
  table.action("EmptyOver", emptyOver);
  table.action("Reindex", reindex);
  table.action("AsGeneric", asGeneric);
}
