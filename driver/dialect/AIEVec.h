// Rules create the aievec ops by name, so only the dialect itself is declared here.
#pragma once

#include "mlir/IR/Dialect.h"

#include "dialect/AIEVecDialect.h.inc"
