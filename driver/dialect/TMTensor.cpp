#include "dialect/TMTensor.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialect/TMTensorDialect.cpp.inc"
#define GET_OP_CLASSES
#include "dialect/TMTensorOps.h.inc"
#define GET_OP_CLASSES
#include "dialect/TMTensorOps.cpp.inc"

void whittle::tm_tensor::TMTensorDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/TMTensorOps.cpp.inc"
      >();
}
