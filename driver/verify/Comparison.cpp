// Holds an example's results to the promise of a numerics mode.
#include "verify/Cases.h"
#include "verify/Workers.h"

#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace whittle;
using namespace whittle::verifier;

/// The relative 2-norm errors that docs/numerics.md allows.
constexpr double relaxedBound = 1e-5, int8Bound = 1e-2, fastBound = 2e-2;

namespace {
struct Result {
  ValueType type;
  std::vector<uint64_t> codes;
  std::vector<bool> isPoison;
};

/// The errors of one result, summed over the cases. A single small sum may cancel; many do not.
struct Norms {
  long double error = 0, size = 0;
  double worst = 0;
  size_t worstCase = 0, worstPosition = 0;
};
} // namespace

static std::string errorIn(const Outcome &outcome) {
  return StringRef(unpack(outcome).front()).substr(1).str();
}

static std::vector<Result> resultsIn(const Outcome &outcome, ArrayRef<Parameter> parameters) {
  std::vector<std::string> parts = unpack(outcome);
  std::vector<Result> results;
  for (auto [parameter, part] : zip(parameters, drop_begin(parts))) {
    std::vector<uint64_t> words(part.size() / sizeof(uint64_t));
    std::memcpy(words.data(), part.data(), part.size());
    auto codes = words.begin() + 1 + words[0];
    Shape shape(words.begin() + 1, codes);
    int64_t count = *countElements(shape);
    results.push_back(
        {{parameter.type.element, shape}, {codes, codes + count}, std::vector<bool>(count)});
    for (uint64_t position : make_range(codes + count, words.end()))
      results.back().isPoison[position] = true;
  }
  return results;
}

Finding Cases::refute(size_t number, const Outcome &before, std::string reason,
                      double tolerance) const {
  Finding finding{Verdict::Refuted, "none", {}, std::move(reason)};
  finding.caseNumber = number;
  json::Array shown;
  for (const Tensor &input : cantFail(arguments(list[number]))) {
    auto codes = map_to_vector(seq(input.size()), [&](int64_t at) { return input.get(at); });
    shown.push_back(show(input.type(), codes));
    finding.runArguments.push_back("--input=" + inlineForm(input.type(), codes));
  }
  finding.counterexample["inputs"] = std::move(shown);
  for (const Result &result : resultsIn(before, outputs()))
    finding.runArguments.push_back("--expect=" + inlineForm(result.type, result.codes));
  if (tolerance > 0)
    finding.runArguments.push_back(formatv("--tolerance={0:e}", tolerance));
  finding.runArguments.push_back("--function=" + signature.name);
  return finding;
}

Finding Cases::compare(ArrayRef<Outcome> before, ArrayRef<Outcome> after, Numerics mode) const {
  bool isExact = this->isExact(mode);
  double rounding = mode == Numerics::Fast ? fastBound : int8Bound;
  double bound =
      std::max(hasSum && mode >= Numerics::Int8 ? rounding : relaxedBound, 4 * sumPrecision);
  auto differ = [&](size_t number, size_t result, size_t position, std::string reason) {
    Finding finding = refute(number, before[number], std::move(reason), isExact ? 0 : bound);
    Result wanted = resultsIn(before[number], outputs())[result];
    ValueType element{wanted.type.element};
    finding.counterexample["before"] = show(element, wanted.codes[position]);
    finding.counterexample["after"] =
        show(element, resultsIn(after[number], outputs())[result].codes[position]);
    finding.counterexample["at"] = formatv(
        "result {0}{1}", result,
        wanted.type.shape.empty() ? "" : " " + describePosition(position, wanted.type.shape));
    return finding;
  };

  Finding passed{Verdict::Unchecked, "none", {}, "the example does not run: " + errorIn(before[0])};
  std::map<size_t, Norms> norms;
  for (auto [number, given] : enumerate(list)) {
    // No bound speaks of overflow, and quantizing an infinity spoils its whole group.
    bool isPromised = isExact || given.kind <= Kind::Nans ||
                      (given.kind == Kind::Infinities && mode < Numerics::Int8 && !isApproximate);
    if (!isPromised || !errorIn(before[number]).empty())
      continue;
    if (std::string error = errorIn(after[number]); !error.empty()) {
      Finding finding =
          refute(number, before[number], isInterpreted ? "after the rewrite, " + error : error,
                 isExact ? 0 : bound);
      // Machine code need not show what is undefined.
      if (isInterpreted)
        finding.runArguments.emplace_back("--check");
      return finding;
    }
    passed = {Verdict::Tested};
    std::vector<Result> wanted = resultsIn(before[number], outputs());
    std::vector<Result> made = resultsIn(after[number], outputs());
    for (auto [result, want, got] : enumerate(wanted, made)) {
      if (want.type.shape != got.type.shape)
        return refute(number, before[number],
                      "a result is a " + got.type.str() + ", not a " + want.type.str(), 0);
      const std::optional<FloatFormat> &format = want.type.element.format;
      for (auto [position, a, b] : enumerate(want.codes, got.codes)) {
        if (want.isPoison[position])
          continue;
        if (got.isPoison[position]) {
          Finding finding = differ(number, result, position,
                                   "the rewrite brings in poison, or reads what is unset");
          finding.counterexample["after"] =
              json::Object{{"type", want.type.element.str()}, {"value", "poison"}};
          finding.runArguments.clear();
          return finding;
        }
        double x = format ? format->decode(a) : 0, y = format ? format->decode(b) : 0;
        if (format && !isExact && std::isfinite(x) && std::isfinite(y)) {
          // A narrow result may round the other way.
          bool isNeighbour = format->width < 32 && (a + 1 == b || b + 1 == a);
          double error = isNeighbour ? 0 : std::abs(x - y);
          Norms &sums = norms[result];
          sums = {sums.error + (long double)error * error, sums.size + (long double)x * x,
                  sums.worst, sums.worstCase, sums.worstPosition};
          if (error > sums.worst)
            std::tie(sums.worst, sums.worstCase, sums.worstPosition) =
                std::tuple(error, number, position);
          continue;
        }
        // A factor taken out of a sum may turn infinity minus infinity into infinity.
        bool bothWild =
            !isExact && given.kind == Kind::Infinities && !std::isfinite(x) && !std::isfinite(y);
        // The term that held the NaN may have been masked, and skipped.
        bool mayBeSkipped = !isExact && mode == Numerics::Fast && hasMask && std::isnan(x);
        if (a != b && !(format && (bothWild || mayBeSkipped || (std::isnan(x) && std::isnan(y)) ||
                                   (ignoresZeroSign && x == 0 && y == 0))))
          return differ(number, result, position, "the results differ");
      }
    }
  }
  for (auto [result, sums] : norms)
    if (sums.error > sums.size * bound * bound) {
      Finding finding = differ(sums.worstCase, result, sums.worstPosition,
                               formatv("the relative error is {0:e1}, and {1:e1} is allowed",
                                       double(std::sqrt(sums.error / sums.size)), bound));
      finding.isRelative = true;
      finding.cancelsWholly = sums.size == 0;
      return finding;
    }
  return passed;
}
