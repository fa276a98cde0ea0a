// Rules create the tm_tensor ops by name, so only the dialect itself is declared here.
#pragma once

#include "mlir/IR/Dialect.h"

#include "dialect/TMTensorDialect.h.inc"
