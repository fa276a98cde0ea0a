// Seeded inputs that programs run on at their usual speed.
#pragma once

#include "values/Tensor.h"

namespace whittle {

/// Floats are finite and moderate. Integers of up to 16 bits take any value; wider ones, which are
/// often indices or divisors, run from 1 to 7. A seed gives the same values on every host.
void fillRandom(Tensor &tensor, uint64_t seed);

} // namespace whittle
