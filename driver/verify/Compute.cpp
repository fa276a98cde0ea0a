// What each gate computes.
#include "verify/Circuit.h"

#include <cmath>

using namespace whittle;
using namespace whittle::verifier;
using llvm::RoundingMode;

/// a * b + c, rounded to odd, for a product that a double holds exactly. Rounding that to a
/// narrower type is the same as rounding once.
static double fuseToOdd(double a, double b, double c) {
  double product = a * b, sum = product + c, part = sum - product;
  double lost = (product - (sum - part)) + (c - part);
  if (!std::isfinite(sum) || lost == 0 || (llvm::bit_cast<uint64_t>(sum) & 1))
    return sum;
  return std::nextafter(sum, lost * std::numeric_limits<double>::infinity());
}

static double roundToWhole(double x, RoundingMode mode) {
  switch (mode) {
  case RoundingMode::TowardZero:
    return std::trunc(x);
  case RoundingMode::TowardPositive:
    return std::ceil(x);
  case RoundingMode::TowardNegative:
    return std::floor(x);
  case RoundingMode::NearestTiesToAway:
    return std::round(x);
  default:
    return std::nearbyint(x);
  }
}

/// A double has more than twice the digits of any narrower type, so the second rounding of a sum,
/// product, quotient or root changes nothing.
static void computeFloat(const Node &node, std::array<const uint64_t *, 3> in, uint64_t *out,
                         size_t count) {
  const FloatFormat &format = layoutOf(node.format), &from = layoutOf(node.from);
  auto each = [&](auto function) {
    for (size_t i = 0; i < count; ++i) {
      auto operand = [&](unsigned index) {
        return index < node.arity ? format.decode(in[index][i]) : 0.0;
      };
      double result = function(operand(0), operand(1), operand(2));
      out[i] = std::isnan(result) ? format.nan() : format.encode(result);
    }
  };
  switch (node.gate) {
  case Gate::FloatAdd:
    return each([](double a, double b, double) { return a + b; });
  case Gate::FloatMul:
    return each([](double a, double b, double) { return a * b; });
  case Gate::FloatDiv:
    return each([](double a, double b, double) { return a / b; });
  case Gate::Fma:
    return each([&](double a, double b, double c) {
      return format.width == 64 ? std::fma(a, b, c) : fuseToOdd(a, b, c);
    });
  case Gate::Sqrt:
    return each([](double a, double, double) { return std::sqrt(a); });
  case Gate::RoundToWhole:
    return each([&](double a, double, double) { return roundToWhole(a, node.mode); });
  case Gate::Library:
    return each([&](double a, double b, double) {
      return llvm::bit_cast<LibraryFunction>(node.value)(a, b);
    });
  case Gate::Convert:
    for (size_t i = 0; i < count; ++i)
      out[i] = format.convert(from, in[0][i], node.mode);
    return;
  default:
    for (size_t i = 0; i < count; ++i)
      out[i] = format.encodeScaled(in[1][i], in[0][i], 0, node.mode);
  }
}

void verifier::compute(const Node &node, std::array<const uint64_t *, 3> in, uint64_t *out,
                       size_t count) {
  using U = uint64_t;
  const unsigned width = node.width;
  const U mask = llvm::maskTrailingOnes<U>(width), *left = in[0], *right = in[1];
  auto each = [=](auto function) {
    for (size_t i = 0; i < count; ++i)
      out[i] = function(left[i], right[i]) & mask;
  };
  switch (node.gate) {
  case Gate::Input:
    return;
  case Gate::Constant:
    return void(std::fill_n(out, count, node.value));
  case Gate::Add:
    return each(std::plus());
  case Gate::Sub:
    return each(std::minus());
  case Gate::Mul:
    return each(std::multiplies());
  case Gate::MulHigh:
    return each([=](U a, U b) { return U(__uint128_t(a) * b >> width); });
  case Gate::Div:
    return each([](U a, U b) { return b ? a / b : ~U(0); });
  case Gate::Rem:
    return each([](U a, U b) { return b ? a % b : a; });
  case Gate::And:
    return each(std::bit_and());
  case Gate::Or:
    return each(std::bit_or());
  case Gate::Xor:
    return each(std::bit_xor());
  case Gate::Shl:
    return each([=](U a, U b) { return b < width ? a << b : 0; });
  case Gate::Shr:
    return each([=](U a, U b) { return b < width ? a >> b : 0; });
  case Gate::Equal:
    return each([](U a, U b) { return U(a == b); });
  case Gate::Below:
    return each([](U a, U b) { return U(a < b); });
  case Gate::Select:
    for (size_t i = 0; i < count; ++i)
      out[i] = (right[i] & -left[i]) | (in[2][i] & (left[i] - 1));
    return;
  case Gate::Resize:
    for (size_t i = 0; i < count; ++i)
      out[i] = left[i] & mask;
    return;
  default:
    return computeFloat(node, in, out, count);
  }
}
