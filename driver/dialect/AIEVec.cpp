#include "dialect/AIEVec.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

/// The type of an `srs` op's shift and a comma, if it has one.
static ParseResult parseShiftType(OpAsmParser &parser,
                                  const std::optional<OpAsmParser::UnresolvedOperand> &shift,
                                  Type &type) {
  return failure(shift && (parser.parseType(type) || parser.parseComma()));
}

static void printShiftType(OpAsmPrinter &printer, Operation *, Value shift, Type type) {
  if (shift)
    printer << type << ", ";
}

#include "dialect/AIEVecDialect.cpp.inc"
#define GET_OP_CLASSES
#include "dialect/AIEVecOps.h.inc"
#define GET_OP_CLASSES
#include "dialect/AIEVecOps.cpp.inc"

using namespace whittle::aievec;

void AIEVecDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/AIEVecOps.cpp.inc"
      >();
}

LogicalResult UpsOp::verify() {
  Type element = getType().getElementType();
  unsigned most = element.isInteger() ? element.getIntOrFloatBitWidth() - 1 : 0;
  if (getShift().value_or(0) > most)
    return emitOpError("takes a shift from 0 to ") << most;
  return success();
}

LogicalResult SrsOp::verify() {
  if (getOperation()->hasAttr("shift"))
    return emitOpError("takes its shift as an operand");
  return success();
}

LogicalResult FilterOp::verify() {
  VectorType signal = getSignal().getType(), taps = getTaps().getType(), type = getType();
  if (signal.getElementType() != taps.getElementType() ||
      signal.getElementTypeBitWidth() > type.getElementTypeBitWidth())
    return emitOpError("needs a signal and taps of one element type, no wider than the result's");
  if (signal.getNumElements() != type.getNumElements() + taps.getNumElements() - 1)
    return emitOpError("needs a signal with a lane for each result, and for each tap but one");
  if (getAcc() ? getAcc().getType() != type : getFmsub())
    return emitOpError("needs an accumulator of the result's type");
  return success();
}
