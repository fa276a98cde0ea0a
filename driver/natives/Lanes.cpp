// Where the lanes of a vector come from.
#include "natives/Natives.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace whittle;

using Distance = std::optional<int64_t>;

namespace {
/// One element of a vector, counted in row-major order, and the conversions that it goes through.
struct Lane {
  Value vector;
  int64_t position;
  SmallVector<std::pair<OperationName, Type>> conversions = {};
};
} // namespace

/// Steps back through the op that gives the lane, if that only moves or converts it.
static bool stepBack(Lane &lane) {
  Operation *op = lane.vector.getDefiningOp();
  auto from = op && op->getNumOperands() > 0 ? dyn_cast<VectorType>(op->getOperand(0).getType())
                                             : VectorType();
  if (!from || from.isScalable())
    return false;
  auto type = cast<VectorType>(lane.vector.getType());
  Value source = op->getOperand(0);
  auto flatten = [&](SmallVector<int64_t> indices) {
    indices.resize(from.getRank());
    return linearize(indices, computeStrides(from.getShape()));
  };
  if (auto shuffle = dyn_cast<vector::ShuffleOp>(op)) {
    if (from.getRank() != 1 || shuffle.getMask()[lane.position] < 0)
      return false;
    lane.position = shuffle.getMask()[lane.position];
    if (lane.position >= from.getNumElements()) {
      lane.position -= from.getNumElements();
      source = shuffle.getV2();
    }
  } else if (auto slice = dyn_cast<vector::ExtractStridedSliceOp>(op)) {
    SmallVector<int64_t> offsets;
    slice.getOffsets(offsets);
    lane.position =
        flatten(offsets) + flatten(delinearize(lane.position, computeStrides(type.getShape())));
  } else if (auto row = dyn_cast<vector::ExtractOp>(op)) {
    if (llvm::any_of(row.getStaticPosition(), [](int64_t index) { return index < 0; }))
      return false;
    lane.position += flatten(llvm::to_vector(row.getStaticPosition()));
  } else if (isa<arith::ExtSIOp, arith::ExtUIOp, arith::TruncIOp>(op)) {
    lane.conversions.emplace_back(op->getName(), type.getElementType());
  } else if (!isa<vector::ShapeCastOp>(op)) {
    return false;
  }
  lane.vector = source;
  return true;
}

static Lane trace(Value vector, int64_t position) {
  Lane lane{vector, position};
  while (stepBack(lane))
    continue;
  return lane;
}

/// Whether the op reads one run along the last axis of its first operand.
static bool readsRun(Operation *op) {
  auto transfer = dyn_cast_or_null<vector::TransferReadOp>(op);
  if (transfer ? transfer.getMask() || !transfer.getPermutationMap().isMinorIdentity()
               : !isa_and_nonnull<vector::LoadOp>(op))
    return false;
  auto type = cast<VectorType>(op->getResult(0).getType());
  return type.getElementType() == getElementTypeOrSelf(op->getOperand(0)) && type.getRank() > 0 &&
         type.getNumElements() == type.getShape().back();
}

static bool mayWriteBetween(Operation *a, Operation *b) {
  if (a->getBlock() != b->getBlock())
    return true;
  if (b->isBeforeInBlock(a))
    std::swap(a, b);
  return llvm::any_of(llvm::make_range(a->getIterator(), b->getIterator()), [](Operation &op) {
    return !isMemoryEffectFree(&op) && !hasSingleEffect<MemoryEffects::Read>(&op);
  });
}

/// How many elements after the start of `first` the vector `second` starts.
static Distance distanceOfStarts(Value first, Value second) {
  if (first == second)
    return 0;
  Operation *a = first.getDefiningOp(), *b = second.getDefiningOp();
  if (!readsRun(a) || !readsRun(b) || a->getName() != b->getName())
    return std::nullopt;
  Value base = a->getOperand(0);
  if (base != b->getOperand(0) || (isa<MemRefType>(base.getType()) && mayWriteBetween(a, b)))
    return std::nullopt;
  // The indices follow the base, and a transfer's padding follows them.
  int64_t last = cast<ShapedType>(base.getType()).getRank();
  Distance found;
  for (int64_t position : llvm::seq<int64_t>(1, a->getNumOperands())) {
    Value x = a->getOperand(position), y = b->getOperand(position);
    FailureOr<int64_t> delta = 0;
    if (x != y && position > last)
      return std::nullopt;
    if (x != y)
      delta = ValueBoundsConstraintSet::computeConstantDelta(y, x);
    if (failed(delta) || (position != last && *delta != 0) || !llvm::isInt<32>(*delta))
      return std::nullopt;
    found = position == last ? *delta : found;
  }
  return found;
}

static Attribute runStarts(Site &site, Values vectors, Value first) {
  auto isVector = [](Value value) {
    auto type = dyn_cast<VectorType>(value.getType());
    return type && !type.isScalable();
  };
  if (!isVector(first) || !llvm::all_of(vectors, isVector))
    return nullptr;
  Lane origin = trace(first, 0);
  DenseMap<Value, Distance> known;
  auto startOf = [&](Value vector) -> Distance {
    Distance start;
    for (int64_t position : llvm::seq(cast<VectorType>(vector.getType()).getNumElements())) {
      Lane lane = trace(vector, position);
      auto [entry, isNew] = known.try_emplace(lane.vector);
      if (isNew)
        entry->second = distanceOfStarts(origin.vector, lane.vector);
      Distance distance = entry->second;
      if (!distance || lane.conversions != origin.conversions)
        return std::nullopt;
      int64_t here = *distance + lane.position - origin.position - position;
      if (start.value_or(here) != here)
        return std::nullopt;
      start = here;
    }
    return start;
  };
  if (!startOf(first))
    return nullptr;
  return site.builder.getDenseI64ArrayAttr(llvm::map_to_vector(
      vectors, [&](Value vector) { return startOf(vector).value_or(ShapedType::kDynamic); }));
}

void whittle::addLaneNatives(NativeTable &table) { table.query("RunStarts", runStarts); }
