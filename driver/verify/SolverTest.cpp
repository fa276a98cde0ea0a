// Tests the solver against the evaluator, since a proof is only as good as both.
#include "verify/Float.h"
#include "verify/Search.h"

#include "llvm/Support/FormatVariadic.h"

using namespace whittle;
using namespace whittle::verifier;
using Mode = llvm::RoundingMode;

namespace {
struct Probe {
  std::string name;
  unsigned arity, width;
  std::optional<Format> format;
  std::function<Word(llvm::ArrayRef<Word>)> apply;
};
} // namespace

static std::vector<Probe> probes() {
  std::vector<Probe> all;
  for (auto [name, gate] : {std::pair("add", Gate::Add),
                            {"sub", Gate::Sub},
                            {"mul", Gate::Mul},
                            {"mulhigh", Gate::MulHigh},
                            {"div", Gate::Div},
                            {"rem", Gate::Rem},
                            {"and", Gate::And},
                            {"or", Gate::Or},
                            {"xor", Gate::Xor},
                            {"shl", Gate::Shl},
                            {"shr", Gate::Shr},
                            {"equal", Gate::Equal},
                            {"below", Gate::Below}})
    all.push_back({name, 2, 16, {}, [gate](auto in) { return binary(gate, in[0], in[1]); }});
  all.push_back(
      {"select", 3, 16, {}, [](auto in) { return in[0].resize(1).choose(in[1], in[2]); }});

  const Mode modes[] = {Mode::NearestTiesToEven, Mode::NearestTiesToAway, Mode::TowardZero,
                        Mode::TowardPositive, Mode::TowardNegative};
  auto addFloat = [&](llvm::StringRef name, Node node, unsigned arity, Format format) {
    unsigned width = layoutOf(format).width;
    all.push_back({llvm::formatv("{0} of f{1}", name, width), arity, width, format, [=](auto in) {
                     return arithmetic(node, llvm::map_to_vector(
                                                 in, [&](Word x) { return Float{x, format}; }))
                         .bits;
                   }});
  };
  addFloat("fma", {Gate::Fma}, 3, Format::S_IEEEhalf);
  addFloat("fma", {Gate::Fma}, 3, Format::S_IEEEsingle);
  for (Format format : {Format::S_IEEEsingle, Format::S_IEEEdouble}) {
    addFloat("add", {Gate::FloatAdd}, 2, format);
    addFloat("mul", {Gate::FloatMul}, 2, format);
  }
  addFloat("div", {Gate::FloatDiv}, 2, Format::S_IEEEsingle);
  addFloat("sqrt", {Gate::Sqrt}, 1, Format::S_IEEEsingle);
  for (Mode mode : modes)
    addFloat(("round " + spell(mode)).str(), {.gate = Gate::RoundToWhole, .mode = mode}, 1,
             Format::S_IEEEsingle);

  for (auto [name, narrow] : {std::pair("f16", Format::S_IEEEhalf),
                              {"bf16", Format::S_BFloat},
                              {"f8E4M3FN", Format::S_Float8E4M3FN},
                              {"f8E5M2FNUZ", Format::S_Float8E5M2FNUZ},
                              {"f8E8M0FNU", Format::S_Float8E8M0FNU},
                              {"f4E2M1FN", Format::S_Float4E2M1FN}}) {
    all.push_back(
        {llvm::formatv("widen {0}", name), 1, layoutOf(narrow).width, narrow,
         [narrow](auto in) { return Float{in[0], narrow}.convert(Format::S_IEEEsingle).bits; }});
    all.push_back({llvm::formatv("integer to {0}", name), 1, 16, {}, [narrow](auto in) {
                     return fromInteger(in[0], true, narrow).bits;
                   }});
    for (Mode mode : modes)
      all.push_back({llvm::formatv("narrow to {0} {1}", name, spell(mode)), 1, 32,
                     Format::S_IEEEsingle, [narrow, mode](auto in) {
                       return Float{in[0], Format::S_IEEEsingle}.convert(narrow, mode).bits;
                     }});
  }
  return all;
}

bool verifier::testSolver(unsigned count, llvm::raw_ostream &out) {
  constexpr int64_t mostSteps = 200'000'000;
  bool isRight = true;
  std::mt19937_64 random(count);
  for (const Probe &probe : probes()) {
    std::optional<FloatFormat> layout;
    if (probe.format)
      layout = layoutOf(*probe.format);
    std::vector<uint64_t> corners = cornersOf(probe.width, layout);
    Circuit circuit;
    llvm::SmallVector<Word, 3> unknown;
    while (unknown.size() < probe.arity)
      unknown.push_back(circuit.input(probe.width, probe.format));
    // The inputs are unknowns that only a condition pins, so that Z3 cannot just fold the gate.
    Word result = probe.apply(unknown), isWrong = circuit.truth(false);
    for (unsigned number = 0; number < count; ++number) {
      llvm::SmallVector<Word, 3> known;
      Word isHere = circuit.truth(true);
      for (Word input : unknown) {
        known.push_back(input.like(random() % 3 ? awkwardWord(probe.width, layout, random)
                                                : corners[random() % corners.size()]));
        isHere = isHere & equal(input, known.back());
      }
      isWrong = isWrong | (isHere & ~equal(result, probe.apply(known)));
    }
    std::vector<unsigned> numbers;
    int64_t budget = mostSteps;
    bool agrees = Solver().solve(circuit.slice(isWrong, numbers), budget).isSettled;
    out << (agrees ? "agrees    " : "DISAGREES ") << probe.name << "\n";
    isRight &= agrees;
  }
  return isRight;
}
