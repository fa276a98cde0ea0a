// Comparing a result with what was expected.
#pragma once

#include "values/Tensor.h"

namespace whittle {

/// Fails with a report of the elements that differ. Any NaN equals any other. Without a tolerance
/// all other bits must be the same; with one, a finite float may be off by
/// `tolerance * max(1, |expected|)`.
llvm::Error compareTensors(const Tensor &actual, const Tensor &expected,
                           std::optional<double> tolerance = std::nullopt);

/// The 2-norm of the difference over that of `expected`; infinite if they disagree on an element
/// that is not finite. The tensors have one type.
double relativeError(const Tensor &actual, const Tensor &expected);

} // namespace whittle
