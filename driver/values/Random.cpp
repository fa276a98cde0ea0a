#include "values/Random.h"

#include <cmath>
#include <random>

using namespace whittle;

static uint64_t drawCode(const ElementType &element, uint64_t random) {
  if (!element.format)
    return element.width <= 16 ? random : 1 + random % 7;
  const FloatFormat &format = *element.format;
  if (!format.hasNan())
    return random; // So few codes that all are moderate.
  if (!format.signBit)
    return format.encode(std::ldexp(1.0, int(random % 8) - 6)); // A scale.
  // Uniform in (-1, 1), with what would be subnormal moved up.
  double size = std::ldexp(double(random >> 11), -53);
  if (double smallest = std::ldexp(1.0, format.minExponent); size < smallest)
    size += smallest;
  return format.encode(random & 1 ? -size : size);
}

void whittle::fillRandom(Tensor &tensor, uint64_t seed) {
  std::mt19937_64 engine(seed);
  // Drawing from a pool makes weights of many millions quick to fill.
  std::vector<uint64_t> pool(std::min<int64_t>(tensor.size(), 1 << 16));
  for (auto [position, code] : llvm::enumerate(pool)) {
    code = drawCode(tensor.element(), engine());
    tensor.set(int64_t(position), code);
  }
  uint64_t random = 0;
  for (auto position = int64_t(pool.size()); position < tensor.size(); ++position) {
    random = position % 4 ? random >> 16 : engine();
    tensor.set(position, pool[uint16_t(random)]);
  }
}
