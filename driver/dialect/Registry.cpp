#include "dialect/Registry.h"

#include "dialect/AIEVec.h"
#include "dialect/SpvGraph.h"
#include "dialect/TMTensor.h"
#include "dialect/Whittle.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassRegistry.h"

void whittle::registerOwnDialects(mlir::DialectRegistry &registry) {
  registry.insert<aievec::AIEVecDialect, spv_graph::SpvGraphDialect, tm_tensor::TMTensorDialect,
                  WhittleDialect>();
}

void whittle::registerEverything(mlir::DialectRegistry &registry) {
  // An earlier session may have registered them, or the tool that loaded the plugin.
  if (!mlir::PassInfo::lookup("canonicalize"))
    mlir::registerAllPasses();
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  registerOwnDialects(registry);
}
