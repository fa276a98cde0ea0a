// From linalg ops to loops over flat memory.
#include "natives/Natives.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace whittle;

static Attribute mapDimensions(Site &site, AffineMapAttr map) {
  SmallVector<int64_t> dimensions;
  for (AffineExpr result : map.getValue().getResults()) {
    if (auto dimension = dyn_cast<AffineDimExpr>(result))
      dimensions.push_back(dimension.getPosition());
    else if (!isa<AffineConstantExpr>(result))
      return nullptr;
  }
  return site.builder.getDenseI64ArrayAttr(dimensions);
}

static Operation *lowerToLoops(Site &site, linalg::GenericOp op, DenseI64ArrayAttr order) {
  site.builder.getContext()
      ->loadDialect<affine::AffineDialect, memref::MemRefDialect, scf::SCFDialect>();
  if (!op.hasPureBufferSemantics() || order.size() != op.getNumLoops())
    return nullptr;
  SmallVector<unsigned> permutation(order.asArrayRef().begin(), order.asArrayRef().end());
  if (!order.empty() && failed(linalg::interchangeGenericOp(site.builder, op, permutation)))
    return nullptr;
  site.builder.setInsertionPoint(op);
  FailureOr<linalg::LinalgLoops> loops = linalg::linalgOpToLoops(site.builder, op);
  if (failed(loops))
    return nullptr;
  for (auto [loop, iterator] : llvm::zip(*loops, op.getIteratorTypesArray()))
    loop->setAttr(utils::stringifyIteratorType(iterator), site.builder.getUnitAttr());
  return loops->empty() ? op : loops->front();
}

static int64_t upperBoundOr(Site &, Value value, int64_t otherwise) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return *constant;
  if (!value.getType().isIndex())
    return otherwise;
  return ValueBoundsConstraintSet::computeConstantBound(presburger::BoundType::UB, value, nullptr,
                                                        /*closedUB=*/true)
      .value_or(otherwise);
}

static std::optional<int64_t> distance(Site &site, TypedValue<IndexType> from,
                                       TypedValue<IndexType> to) {
  AffineMap map =
      AffineMap::get(2, 0, site.builder.getAffineDimExpr(1) - site.builder.getAffineDimExpr(0));
  SmallVector<Value> operands{from, to};
  affine::fullyComposeAffineMapAndOperands(&map, &operands);
  affine::canonicalizeMapAndOperands(&map, &operands);
  map = simplifyAffineMap(map);
  return map.isSingleConstant() ? std::optional(map.getSingleConstantResult()) : std::nullopt;
}

static double workOf(Site &site, Operation *op, int64_t unknownTrips) {
  double work = 0;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      work += workOf(site, &nested, unknownTrips);
  if (auto loop = dyn_cast<scf::ForOp>(op))
    work *= double(std::max<int64_t>(0, upperBoundOr(site, loop.getUpperBound(), unknownTrips)));
  return work + 1;
}

void whittle::addLoopNatives(NativeTable &table) {
  table.query("MapDimensions", mapDimensions);
  table.action("LowerToLoops", lowerToLoops);
  table.query("UpperBoundOr", upperBoundOr);
  table.query("Distance", distance);
  table.query("Work", [](Site &site, Operation *op, int64_t unknownTrips) {
    constexpr double most = 1e18;
    return int64_t(std::min(workOf(site, op, unknownTrips), most));
  });
}
