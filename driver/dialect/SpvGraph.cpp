#include "dialect/SpvGraph.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialect/SpvGraphDialect.cpp.inc"
#define GET_OP_CLASSES
#include "dialect/SpvGraphOps.h.inc"
#define GET_OP_CLASSES
#include "dialect/SpvGraphOps.cpp.inc"

using namespace mlir;
using namespace whittle::spv_graph;

void SpvGraphDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/SpvGraphOps.cpp.inc"
      >();
}

template <typename... Ops>
static const Encoding *findEncoding(Operation *op) {
  const Encoding *found = nullptr;
  ((found = isa<Ops>(op) ? &Ops::encoding : found), ...);
  return found;
}

const Encoding *whittle::spv_graph::encodingOf(Operation *op) {
  return findEncoding<
#define GET_OP_LIST
#include "dialect/SpvGraphOps.cpp.inc"
      >(op);
}

/// A graph's tensors have no sign and no rank 0, so the two types may differ in those.
LogicalResult ConstantOp::verify() {
  ShapedType given = getValues().getShapedType(), type = getType();
  Type element = given.getElementType();
  bool sameElement = element.isInteger()
                         ? type.getElementType().isInteger(element.getIntOrFloatBitWidth())
                         : element == type.getElementType();
  if (!sameElement || given.getNumElements() != type.getNumElements())
    return emitOpError("has values of type ") << given << ", but gives " << type;
  return success();
}
