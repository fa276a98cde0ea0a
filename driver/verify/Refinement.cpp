#include "verify/Refinement.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using Flag = arith::FastMathFlags;

/// How many of the original's freedoms are tried in every combination.
constexpr unsigned maxFreedoms = 8;
constexpr int64_t mostSteps = 1 << 18;
/// The last places that a function may lose under `afn`.
constexpr double approximation = 64;

static func::FuncOp mainOf(ModuleOp module) { return module.lookupSymbol<func::FuncOp>("main"); }

Lanes Refinement::makeInputs(Type type, bool mayBePoison) {
  Lanes lanes;
  for (size_t lane = 0; lane < *laneCount(type); ++lane) {
    Word bits = circuit.input(*widthOf(type), formatOf(type));
    lanes.push_back({bits, mayBePoison ? circuit.input(1) : circuit.truth(false)});
  }
  return lanes;
}

Operation *Refinement::run(func::FuncOp function, Meaning::Chooser choose, Outcome &outcome) {
  Meaning meaning(circuit, mostSteps, &unknowns, choose);
  Data given;
  for (auto [lanes, type] : llvm::zip(arguments, function.getArgumentTypes()))
    given.push_back({lanes, Shape(shapeOf(type))});
  Data results = meaning.run(function, given);
  outcome = {{results.begin(), results.end()}, meaning.undefined};
  if (meaning.end != Meaning::End::Undefined)
    return meaning.stoppedAt;
  outcome.results.clear();
  for (Type type : function.getResultTypes())
    outcome.results.emplace_back(*laneCount(type), meaning.poison(type));
  return nullptr;
}

Refinement::Refinement(const Instance &instance, Numerics mode, unsigned ulps)
    : instance(instance), original(mainOf(*instance.before)), ulps(ulps) {
  bool hasSelect = false, hasSum = false, hasRounding = false, isAllLoose = true;

  double loss = 1;
  for (Operation &op : original.front()) {
    StringRef name = meantName(&op);
    bool isSum = llvm::is_contained({"arith.addf", "arith.subf", "math.fma"}, name);
    bool isFunction = libraryFunction(name) || name.ends_with("sqrt") || name == "math.fpowi";
    hasSelect |= name == "arith.select";
    hasSum |= isSum;

    if (!isSum && !isFunction && name != "arith.mulf" && name != "arith.divf")
      continue;
    hasRounding = true;
    isAllLoose &= hasFlag(&op, Flag::reassoc) || (isFunction && hasFlag(&op, Flag::afn)) ||
                  (name == "arith.divf" && hasFlag(&op, Flag::afn | Flag::arcp));
    loss = isFunction ? approximation : loss;
  }
  needsNan = mode != Numerics::Strict && hasSum;
  quantizes = mode >= Numerics::Int8;
  tolerance = needsNan || (hasRounding && isAllLoose) ? loss : 0;

  // Every other op passes poison on, so only a select can tell a poisoned argument from the rest.
  for (Type type : original.getArgumentTypes())
    arguments.push_back(makeInputs(type, hasSelect));
  for (TypedAttr constant : instance.unknowns)
    unknowns[constant] = makeInputs(constant.getType(), false);

  // The original may use its freedoms in the way that suits; the new function must do in all ways.
  std::map<std::pair<Operation *, unsigned>, unsigned> freedoms;
  for (unsigned way = 0; way < 1U << std::min<size_t>(freedoms.size(), maxFreedoms); ++way) {
    auto fixed = [&](Operation *op, unsigned which) {
      unsigned bit = freedoms.try_emplace({op, which}, freedoms.size()).first->second;
      return circuit.truth(bit < maxFreedoms && (way >> bit & 1));
    };
    if ((unknownBefore = run(original, fixed, before.emplace_back())))
      return;
  }
  std::map<std::pair<Operation *, unsigned>, Word> open;
  auto any = [&](Operation *op, unsigned which) {
    // These apply to the same operands on both sides, so an original that has them covers any use.
    auto isAlike = [&](const auto &freedom) { return freedom.first.second == which; };
    if (which >= Rotate
            ? isAllLoose
            : (which == Reciprocal || which == OperandZero) && llvm::any_of(freedoms, isAlike))
      return circuit.truth(false);
    Word &choice = open[{op, which}];
    return choice.circuit ? choice : choice = circuit.input(1);
  };
  unknownAfter = run(mainOf(*instance.after), any, after);
}

std::vector<Word> Refinement::compare(Test agree, bool isStrict) {
  std::vector<Word> faults;
  for (auto [result, type] : llvm::enumerate(original.getResultTypes()))
    for (auto [lane, made] : llvm::enumerate(after.results[result])) {
      Word allowed = circuit.truth(false);
      for (const Outcome &outcome : ArrayRef(before).take_front(isStrict ? 1 : before.size())) {
        Lane wanted = outcome.results[result][lane];
        Word newPoison = made.poison == wanted.poison ? circuit.truth(false) : made.poison;
        Word newUndefined =
            after.undefined == outcome.undefined ? circuit.truth(false) : after.undefined;
        Word holds = (isStrict ? circuit.truth(false) : wanted.poison) |
                     (~newPoison & agree(wanted.bits, made.bits, type));
        allowed = allowed | outcome.undefined | (~newUndefined & holds);
      }
      faults.push_back(~allowed);
    }
  return faults;
}

std::vector<Word> Refinement::faults(bool isStrict) {
  auto agree = [&](Word wanted, Word made, Type type) {
    std::optional<Format> format = formatOf(type);
    if (!format)
      return equal(wanted, made);
    Float a{wanted, *format}, b{made, *format};
    if (ulps == 0)
      return same(a, b);
    Word gap = below(a.rank(), b.rank()).choose(b.rank() - a.rank(), a.rank() - b.rank());
    return same(a, b) | (~a.isNan() & ~b.isNan() & ~below(gap.like(ulps), gap));
  };
  return compare(agree, isStrict);
}

/// Holds where two words are made by the same gates from equal parts.
static Word haveEqualParts(Word a, Word b, unsigned depth = 4) {
  Node left = a.node(), right = b.node(), alike = right;
  alike.in = left.in;
  if (a == b || left != alike || !left.isFloat || depth == 0)
    return equal(a, b);
  Word all = a.circuit->truth(true);
  for (unsigned index = 0; index < left.arity; ++index) {
    Word x = a.circuit->word(left.in[index]), y = a.circuit->word(right.in[index]);
    if (x.width() != y.width())
      return equal(a, b);
    all = all & haveEqualParts(x, y, depth - 1);
  }
  return all;
}

std::vector<Word> Refinement::innerFaults() {
  return compare([](Word wanted, Word made, Type) { return haveEqualParts(wanted, made); });
}

/// The sum of the sizes of a value's terms, in f64.
static Float sizeOf(Float value) {
  Node node = value.bits.node();
  auto operand = [&](unsigned index, Format format) {
    return Float{value.bits.circuit->word(node.in[index]), format};
  };
  auto size = [&](unsigned index) { return sizeOf(operand(index, value.format)); };
  switch (node.gate) {
  case Gate::FloatAdd:
    return size(0) + size(1);
  case Gate::FloatMul:
    return size(0) * size(1);
  case Gate::Fma:
    return size(0) * size(1) + size(2);
  case Gate::FloatDiv: {
    Float divisor = operand(1, value.format).convert(Format::S_IEEEdouble);
    return size(0) * size(1) / (divisor * divisor);
  }
  case Gate::Convert:
    return sizeOf(operand(0, node.from));
  case Gate::Select:
    return {operand(0, value.format).bits.choose(size(1).bits, size(2).bits), Format::S_IEEEdouble};
  case Gate::Xor:
    if (value.bits.circuit->word(node.in[1]) == signBitOf(value.bits))
      return size(0);
    [[fallthrough]];
  default:
    return value.convert(Format::S_IEEEdouble).absolute();
  }
}

std::vector<Word> Refinement::looseFaults() {
  // The bounds say nothing of overflow and underflow.
  Word extreme = circuit.truth(false);
  unsigned roundings = 0;
  for (unsigned id = 0, end = circuit.size(); id < end; ++id) {
    Node node = circuit[id];
    if (!node.isFloat || node.gate == Gate::Input)
      continue;
    Float value{circuit.word(id), node.format};
    Word isTiny = below(value.magnitude(),
                        value.bits.like(uint64_t(1) << layoutOf(node.format).mantissaBits));
    Word mayBeZero = circuit.truth(node.gate == Gate::FloatAdd || node.gate == Gate::Fma);
    for (unsigned index = 0; index < node.arity && node.gate != Gate::FromUnsigned; ++index)
      mayBeZero = mayBeZero | Float{circuit.word(node.in[index]),
                                    node.gate == Gate::Convert ? node.from : node.format}
                                  .isZero();
    extreme = extreme | value.isInfinite() | (isTiny & ~(value.isZero() & mayBeZero));
  }
  for (ModuleOp module : {*instance.before, *instance.after})
    roundings += mainOf(module).front().getOperations().size() - 1;

  return compare([&](Word wanted, Word made, Type type) {
    std::optional<Format> format = formatOf(type);
    if (!format)
      return equal(wanted, made);
    Float a{wanted, *format}, b{made, *format}, size = sizeOf(a) + sizeOf(b);
    double share = std::ldexp(tolerance * roundings, -int(layoutOf(*format).mantissaBits) - 2);
    Float error = subtract(a.convert(size.format), b.convert(size.format)).absolute();
    Word close = ~b.isNan() & ~less(size * size.like(share + quantizes / 254.0), error);
    return extreme | a.isNan().choose(b.isNan() | circuit.truth(!needsNan), close);
  });
}

Finding Refinement::refute(size_t index, ArrayRef<uint64_t> inputs) {
  std::vector<uint64_t> values = circuit.run(inputs);
  auto valueOf = [&](Word word) { return word.isKnown() ? word.value : values[word.id]; };
  auto codesOf = [&](ArrayRef<Lane> lanes) {
    return llvm::map_to_vector(lanes, [&](Lane lane) { return valueOf(lane.bits); });
  };
  auto isPoison = [&](ArrayRef<Lane> lanes) {
    return llvm::any_of(lanes, [&](Lane lane) { return valueOf(lane.poison); });
  };

  OwningOpRef<ModuleOp> program = instance.before.get().clone();
  program->walk([&](Operation *constant) {
    auto unknown = unknowns.find(constant->getAttr("value"));
    if (unknown == unknowns.end())
      return;
    Type type = constant->getResult(0).getType(), element = getElementTypeOrSelf(type);
    auto numbers = llvm::map_to_vector(codesOf(unknown->second), [&](uint64_t code) -> Attribute {
      APInt bits(*widthOf(type), code);
      if (auto real = dyn_cast<FloatType>(element))
        return FloatAttr::get(real, APFloat(real.getFloatSemantics(), bits));
      return IntegerAttr::get(element, bits);
    });
    constant->setAttr("value", type == element
                                   ? cast<TypedAttr>(numbers[0])
                                   : DenseElementsAttr::get(cast<ShapedType>(type), numbers));
  });

  Finding finding{Verdict::Refuted};
  llvm::raw_string_ostream(finding.program) << mainOf(*program);
  llvm::json::Array shownInputs;
  bool canRun = true;
  for (auto [lanes, type] : llvm::zip(arguments, original.getArgumentTypes())) {
    llvm::json::Object shown = show(*ValueType::get(type), codesOf(lanes));
    if (isPoison(lanes))
      shown["value"] = "poison", shown.erase("bits"), canRun = false;
    shownInputs.push_back(std::move(shown));
    finding.runArguments.push_back("--input=" + inlineForm(*ValueType::get(type), codesOf(lanes)));
  }
  finding.counterexample["inputs"] = std::move(shownInputs);

  for (auto [result, type] : llvm::enumerate(original.getResultTypes())) {
    const Lanes &wanted = before[0].results[result], &made = after.results[result];
    finding.runArguments.push_back("--expect=" +
                                   inlineForm(*ValueType::get(type), codesOf(wanted)));
    if (size_t lane = std::exchange(index, index - wanted.size()); lane < wanted.size()) {
      ValueType element = *ValueType::get(getElementTypeOrSelf(type));
      llvm::json::Object shown = show(element, codesOf(made[lane]));
      finding.reason = "the results differ";
      if (valueOf(after.undefined) || isPoison(made[lane])) {
        StringRef what = valueOf(after.undefined) ? "undefined behaviour" : "poison";
        shown["value"] = what, shown.erase("bits"), canRun = false;
        finding.reason = ("the rewrite brings in " + what).str();
      }
      finding.counterexample["before"] = show(element, codesOf(wanted[lane]));
      finding.counterexample["after"] = std::move(shown);
      if (wanted.size() > 1 || original.getNumResults() > 1)
        finding.counterexample["at"] = llvm::formatv("result {0}, element {1}", result, lane);
    }
  }
  // Running shows one of the permitted results, which need not be the wrong one.
  if (!canRun || before.size() > 1 || allowsRounding() || ulps > 0)
    finding.runArguments.clear();
  return finding;
}
