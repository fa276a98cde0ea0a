#include "dialect/AIEVec.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialect/AIEVecDialect.cpp.inc"
#define GET_OP_CLASSES
#include "dialect/AIEVecOps.h.inc"
#define GET_OP_CLASSES
#include "dialect/AIEVecOps.cpp.inc"

void whittle::aievec::AIEVecDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/AIEVecOps.cpp.inc"
      >();
}
