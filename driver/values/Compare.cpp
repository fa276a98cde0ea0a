#include "values/Compare.h"

#include "support/Files.h"
#include "values/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace whittle;

static bool isSame(const ElementType &element, uint64_t a, uint64_t b) {
  return a == b || (element.format && element.format->isNan(a) && element.format->isNan(b));
}

static std::string describe(const ElementType &element, uint64_t code) {
  std::string text = formatElement(element, code);
  if (element.format)
    text += " (0x" + utohexstr(code, /*LowerCase=*/false, divideCeil(element.width, 4)) + ")";
  return text;
}

Error whittle::compareTensors(const Tensor &actual, const Tensor &expected,
                              std::optional<double> tolerance) {
  const ElementType &element = actual.element();
  if (actual.shape() != expected.shape() || element.type != expected.element().type)
    return makeError("got " + actual.type().str() + ", expected " + expected.type().str());

  constexpr int64_t shown = 8;
  int64_t differing = 0, worstPosition = 0;
  double worst = 0;
  std::string report;
  for (int64_t position = 0; position < actual.size(); ++position) {
    uint64_t got = actual.get(position), want = expected.get(position);
    if (isSame(element, got, want))
      continue;
    double gap = std::abs(element.decode(got) - element.decode(want));
    if (tolerance && element.format && std::isfinite(gap) &&
        gap <= *tolerance * std::max(1.0, std::abs(element.decode(want))))
      continue;
    if (gap > worst) {
      worst = gap;
      worstPosition = position;
    }
    if (++differing <= shown)
      report += "\n  " + describePosition(position, actual.shape()) + ": got " +
                describe(element, got) + ", expected " + describe(element, want);
  }
  if (!differing)
    return Error::success();
  if (differing > shown)
    report += formatv("\n  and {0} more", differing - shown);
  if (differing > 1 && worst > 0)
    report +=
        formatv("\n  largest difference {0:e2} at {1}; relative 2-norm error {2:e2}", worst,
                describePosition(worstPosition, actual.shape()), relativeError(actual, expected));
  return makeError(Twine(differing) + " of " + Twine(actual.size()) + " elements " +
                   (differing == 1 ? "differs" : "differ") + report);
}

double whittle::relativeError(const Tensor &actual, const Tensor &expected) {
  const ElementType &element = actual.element();
  long double error = 0, norm = 0;
  for (int64_t position = 0; position < actual.size(); ++position) {
    uint64_t got = actual.get(position), want = expected.get(position);
    long double a = element.decode(got), b = element.decode(want);
    if (std::isfinite(a) && std::isfinite(b)) {
      error += (a - b) * (a - b);
      norm += b * b;
    } else if (!isSame(element, got, want)) {
      return INFINITY;
    }
  }
  return error == 0 ? 0 : double(std::sqrt(error / norm));
}
