#include "dialect/Whittle.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/InliningUtils.h"

#include "dialect/WhittleDialect.cpp.inc"
#define GET_OP_CLASSES
#include "dialect/WhittleOps.cpp.inc"

using namespace mlir;
using namespace whittle;

namespace {
/// Or one hidden op would keep its whole function from being inlined.
struct Inlining : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;
  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const final { return true; }
  bool isLegalToInline(Region *, Region *, bool, IRMapping &) const final { return true; }
};
} // namespace

void WhittleDialect::initialize() {
  addInterfaces<Inlining>();
  addOperations<
#define GET_OP_LIST
#include "dialect/WhittleOps.cpp.inc"
      >();
}

/// 1 for a scalar, the length of a 1-D vector, and 0 for anything else.
static int64_t lengthOf(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getRank() == 1 && !vector.isScalable() ? vector.getNumElements() : 0;
  return isa<ShapedType>(type) ? 0 : 1;
}

static YieldOp yieldOf(Region &body) {
  return body.front().empty() ? nullptr : dyn_cast<YieldOp>(body.front().back());
}

LogicalResult DispatchOp::verifyRegions() {
  YieldOp yield = yieldOf(getBody());
  if (!yield || yield.getOperandTypes() != getResultTypes())
    return emitOpError("must end in a whittle.yield of its result types");
  return success();
}

LogicalResult LanesOp::verifyRegions() {
  if (getBody().getNumArguments() != 1 || !getBody().getArgument(0).getType().isIndex())
    return emitOpError("must have one index as its region's argument");
  YieldOp yield = yieldOf(getBody());
  if (!yield || yield.getNumOperands() != getNumResults())
    return emitOpError("must end in a whittle.yield of one value for each result");
  if (!getResult())
    return success();
  Type piece = yield.getOperand(0).getType();
  if (getElementTypeOrSelf(piece) != getResult().getType().getElementType() ||
      lengthOf(piece) * int64_t(getCount()) != getResult().getType().getNumElements())
    return emitOpError("result is not ") << getCount() << " times " << piece;
  return success();
}

LogicalResult LaneOp::verify() {
  int64_t piece = lengthOf(getType());
  if (piece == 0 || lengthOf(getSource().getType()) % piece != 0 ||
      getElementTypeOrSelf(getType()) != getSource().getType().getElementType())
    return emitOpError("source is not a whole number of ") << getType();
  return success();
}

static LogicalResult verifyDot(Operation *dot) {
  if (lengthOf(dot->getOperand(0).getType()) % lengthOf(dot->getResult(0).getType()) != 0)
    return dot->emitOpError("result's length must divide the operands'");
  return success();
}

LogicalResult DotOp::verify() { return verifyDot(*this); }
LogicalResult SignedDotOp::verify() { return verifyDot(*this); }

LogicalResult PairFmaOp::verify() {
  if (isa<VectorType>(getLhs().getType()) != isa<VectorType>(getType()))
    return emitOpError("operands must be all scalars or all vectors");
  return success();
}

LogicalResult AddPairsOp::verify() {
  if (lengthOf(getSource().getType()) != 2 * lengthOf(getType()))
    return emitOpError("result must be half as long as the source");
  return success();
}

LogicalResult LookupOp::verify() {
  VectorType table = getTable().getType();
  if (!llvm::isPowerOf2_64(table.getNumElements()))
    return emitOpError("table's length must be a power of two");
  Type expected = table.getElementType();
  if (auto indices = dyn_cast<VectorType>(getIndex().getType()))
    expected = indices.clone(expected);
  if (lengthOf(getIndex().getType()) == 0 || getType() != expected)
    return emitOpError("result must have the index's shape and the table's element type");
  return success();
}
