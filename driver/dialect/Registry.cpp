#include "dialect/Registry.h"

#include "dialect/AIEVec.h"
#include "dialect/TMTensor.h"
#include "dialect/Whittle.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"

#include <mutex>

void whittle::registerEverything(mlir::DialectRegistry &registry) {
  static std::once_flag passes;
  std::call_once(passes, mlir::registerAllPasses);
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  registry.insert<aievec::AIEVecDialect, tm_tensor::TMTensorDialect, WhittleDialect>();
}
