#include "verify/Judge.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Meaning::End;
using Kind = Cases::Kind;

/// Steps of the interpreter: for one run, for setting one up, and for each large size.
constexpr int64_t longestRun = 1'500'000, overhead = 60, largeRun = 600'000;
/// No proof is tried with a longer axis, or at more sizes.
constexpr int64_t smallSize = 19, mostProofs = 8;
constexpr size_t mostShrunk = 48, longestSearch = 4000;

Judge::Judge(ModuleOp source, const Signature &signature, Numerics mode, Lemmas *lemmas)
    : cases(source, signature, /*isInterpreted=*/true), mode(mode), lemmas(lemmas) {
  for (const Parameter &argument : signature.arguments)
    isIndex.insert(isIndex.end(), Cases::isIndex(argument) + argument.numDynamicSizes(),
                   Cases::isIndex(argument));
}

/// The likeliest to be valid come first.
std::vector<Shape> Judge::sizesToTry() const {
  llvm::SetVector<Shape, std::vector<Shape>, std::set<Shape>> all;
  std::mt19937 random;
  auto addEach = [&](auto pick) {
    all.insert(llvm::map_to_vector<4>(llvm::seq(isIndex.size()),
                                      [&](size_t slot) { return int64_t(pick(slot)); }));
  };
  auto addEqual = [&](int64_t size) {
    addEach([&](size_t slot) { return isIndex[slot] ? random() % (size + 1) : size; });
    addEach([&](size_t slot) { return isIndex[slot] ? 0 : size; });
    addEach([&](size_t) { return size; });
  };
  Shape meant(cases.meantSizes());
  if (meant.size() != isIndex.size())
    meant.assign(isIndex.size(), 3);
  all.insert(meant);
  // Sizes that are equal may have to be.
  for (int64_t size : meant)
    for (int64_t other : {size + 1, int64_t(0)})
      addEach([&](size_t slot) { return meant[slot] == size ? other : meant[slot]; });
  for (int64_t size : {2, 19, 1, 0, 5, 37}) {
    addEqual(size);
    for (size_t count = 0; count < 3 && !meant.empty(); ++count) {
      size_t changed = random() % meant.size();
      addEach([&](size_t slot) {
        return slot == changed
                   ? std::max<int64_t>(meant[slot] + int(random() % 4) - 1, -isIndex[slot])
                   : meant[slot];
      });
      addEach([&](size_t slot) { return isIndex[slot] ? random() % 4 : 2 + random() % 2; });
    }
  }
  addEach([&](size_t slot) { return isIndex[slot] ? -3 : meant[slot]; });
  for (int64_t large : {300, 70'000}) {
    addEach([&](size_t slot) { return isIndex[slot] ? meant[slot] : large; });
    addEach([&](size_t slot) { return large - isIndex[slot]; });
    for (int64_t size : meant)
      addEach([&](size_t slot) { return meant[slot] == size ? large : meant[slot]; });
  }
  return all.takeVector();
}

/// Where it finds inputs that may show a fault, it puts them in the case.
Judge::Proof Judge::prove(Case &sample, int64_t &fuel) {
  std::optional<std::vector<Tensor>> inputs = llvm::expectedToOptional(cases.arguments(sample));
  if (!inputs)
    return Proof::OutOfReach;
  Circuit circuit;
  Data arguments;
  for (auto [input, parameter] : llvm::zip(*inputs, cases.signature.arguments))
    arguments.push_back(datumOf(circuit, input, Cases::isIndex(parameter)));
  auto run = [&](func::FuncOp function) {
    Cases::Run result = cases.interpret(function, circuit, arguments, *inputs, longestRun);
    return fuel -= result.steps + overhead, result;
  };
  Cases::Run old = run(before);
  if (old.end != End::Ran)
    return old.end == End::Undefined ? Proof::Undefined : Proof::OutOfReach;
  Cases::Run now = run(after);
  if (now.end != End::Ran)
    return now.end == End::Undefined ? Proof::Open : Proof::OutOfReach;

  Word fault;
  auto holds = [&](bool regroups) {
    Prover prover(circuit, *lemmas, regroups);
    fault = now.undefined;
    if (!prover.implies(now.undefined, old.undefined))
      return false;
    for (auto [a, b, parameter] : llvm::zip(old.results, now.results, cases.outputs())) {
      if (a.shape != b.shape)
        return false;
      std::optional<Format> format = formatOf(parameter.type.element.type);
      for (auto [x, y] : llvm::zip(a, b)) {
        Word excuse = x.poison | old.undefined;
        if (x.poison.is(1) || ((y.poison == x.poison || prover.implies(y.poison, excuse)) &&
                               prover.areEqual(x.bits, y.bits, format, excuse)))
          continue;
        fault = ~x.poison & (y.poison | ~(format ? same({x.bits, *format}, {y.bits, *format})
                                                 : equal(x.bits, y.bits)));
        return false;
      }
    }
    return true;
  };
  bool isExact = cases.isExact(mode);
  if (Terms plain(circuit, false);
      !isExact && llvm::all_of_zip(old.results, now.results, [&](const Datum &a, const Datum &b) {
        return llvm::all_of_zip(a, b,
                                [&](Lane x, Lane y) { return plain.areAlike(x.bits, y.bits, {}); });
      }))
    isExact = true;
  if (holds(!isExact))
    return isExact ? Proof::Identical : Proof::Regrouped;

  std::vector<unsigned> numbers;
  Tape tape = circuit.slice(fault & ~old.undefined, numbers);
  std::optional<Witness> found =
      isExact && tape.size() < longestSearch ? lemmas->ask(tape).witness : std::nullopt;
  std::vector<uint64_t> values(circuit.inputCount());
  for (auto [number, value] : llvm::zip(numbers, found.value_or(Witness())))
    values[number] = value;
  for (const Datum &argument : found ? arguments : Data())
    sample.codes.push_back(llvm::map_to_vector(argument, [&](Lane lane) {
      return lane.bits.isKnown() ? lane.bits.value : values[lane.bits.node().value];
    }));
  return Proof::Open;
}

/// Runs both versions on a case, and keeps it if they came to an end.
bool Judge::add(const Case &sample, int64_t &fuel) {
  auto run = [&](func::FuncOp function, End allowed) -> std::optional<Outcome> {
    auto [result, outcome] =
        cases.interpret(function, sample,
                        llvm::max_element(sample.sizes) != sample.sizes.end() &&
                                *llvm::max_element(sample.sizes) > 255
                            ? largeRun
                            : longestRun);
    fuel -= result.steps + overhead;
    if (result.end == End::Ran || result.end == allowed)
      return outcome;
    if (obstacle.empty() || result.end == End::Unknown)
      obstacle = result.why;
    return std::nullopt;
  };
  std::optional<Outcome> old = run(before, End::Ran),
                         now = old ? run(after, End::Undefined) : std::nullopt;
  if (!now)
    return false;
  cases.list.push_back(sample), wanted.push_back(*old), made.push_back(*now);
  return true;
}

Finding Judge::judgeAlone(const Case &sample) {
  cases.list.clear(), wanted.clear(), made.clear();
  int64_t fuel = 0;
  return add(sample, fuel) ? verdict() : Finding{Verdict::Unchecked, "none", {}, obstacle};
}

Finding Judge::compareAgain(func::FuncOp old, func::FuncOp now) {
  before = old, after = now;
  return judgeAlone(witness);
}

/// Makes sizes smaller, and then inputs plainer, for as long as the fault stays.
Finding Judge::shrink(Finding finding) {
  witness = cases.list[finding.caseNumber];
  // A small sum may cancel, and its relative error is then no fault.
  if (finding.isRelative)
    return finding;
  auto keeps = [&](const Case &smaller) {
    Finding next = judgeAlone(smaller);
    if (next.verdict != Verdict::Refuted || next.isRelative)
      return false;
    return finding = next, witness = smaller, true;
  };
  for (size_t slot = 0; slot < witness.sizes.size() && witness.codes.empty(); ++slot)
    for (int64_t step = witness.sizes[slot] / 2; step > 0;) {
      Case one = witness, all = witness;
      one.sizes[slot] -= step;
      llvm::replace(all.sizes, witness.sizes[slot], one.sizes[slot]);
      if (one.sizes[slot] < 0 || !(keeps(all) || keeps(one)))
        step /= 2;
    }
  std::vector<Tensor> inputs = llvm::cantFail(cases.arguments(witness));
  witness.codes.clear();
  for (const Tensor &input : inputs)
    witness.codes.push_back(
        llvm::map_to_vector(llvm::seq(input.size()), [&](int64_t at) { return input.get(at); }));
  for (auto [number, input] : llvm::enumerate(inputs)) {
    Case plain = witness;
    llvm::fill(plain.codes[number], 0);
    for (size_t at = keeps(plain) ? mostShrunk : 0;
         at < mostShrunk && size_t(input.size()) <= mostShrunk && at < size_t(input.size()); ++at) {
      plain = witness;
      plain.codes[number][at] = 0;
      keeps(plain);
    }
  }
  return finding;
}

Finding Judge::glance(func::FuncOp old, func::FuncOp now, int64_t &fuel) {
  before = old, after = now;
  cases.list.clear(), wanted.clear(), made.clear();
  for (std::vector<Shape> all = sizesToTry(); const Shape &sizes : ArrayRef(all).take_front(3))
    // A float sum of wild terms is NaN, whatever is wrong with it.
    if (((cases.isExact(Numerics::Relaxed) && add({Kind::Wild, 0, 1, sizes}, fuel)) ||
         add({Kind::Signed, 0, 1, sizes}, fuel)) &&
        llvm::all_of(sizes, [](int64_t n) { return n > 1; }))
      break;
  return !cases.list.empty() && verdict().verdict == Verdict::Refuted ? compare(old, now, 0)
                                                                      : Finding{Verdict::Tested};
}

Finding Judge::compare(func::FuncOp old, func::FuncOp now, int64_t fuel) {
  before = old, after = now;
  cases.list.clear(), wanted.clear(), made.clear();
  Finding passed{Verdict::Tested};
  int64_t proofs = 0;
  uint64_t seed = 0;
  const Kind kinds[] = {Kind::Small,  Kind::Moderate,   Kind::Nans,  Kind::Wild,
                        Kind::Signed, Kind::Infinities, Kind::Sparse};
  for (const Shape &sizes : sizesToTry()) {
    int64_t largest = sizes.empty() ? 0 : *llvm::max_element(sizes);
    bool isFirst = cases.list.empty() && passed.covers.empty();
    if (largest > 255 ? !triesLarge || isFirst : fuel < 0 && (!isFirst || fuel < -longestRun))
      continue;
    Case sample{Kind::Moderate, 0, ++seed, sizes};
    Proof proof = lemmas && largest <= smallSize && proofs < mostProofs ? prove(sample, fuel)
                                                                        : Proof::OutOfReach;
    if (proof == Proof::Undefined)
      continue;
    proofs += proof != Proof::OutOfReach;
    passed.regroups |= proof == Proof::Regrouped;
    if (proof == Proof::Identical || proof == Proof::Regrouped)
      passed.covers[""].push_back(cases.describe(sample));
    if (proof == Proof::Identical)
      continue;
    // Polynomials say nothing of NaNs, or of how large the errors are.
    size_t earlier = cases.list.size();
    add(sample, fuel);
    sample.codes.clear();
    for (size_t turn = 0; turn < (earlier == 0 ? std::size(kinds) : largest <= 255); ++turn)
      if (fuel > -2 * longestRun && (turn == 0 || cases.list.size() > earlier))
        sample.seed = ++seed, sample.kind = kinds[earlier == 0 ? turn : seed % std::size(kinds)],
        add(sample, fuel);
    passed.isOpen |= proof == Proof::Open;
    if (Finding finding = cases.list.size() > earlier ? verdict() : passed;
        finding.verdict == Verdict::Refuted && !finding.isRelative)
      return shrink(finding);
  }
  if (cases.list.empty() && passed.covers.empty())
    return {Verdict::Unchecked,
            "none",
            {},
            obstacle.empty() ? "it is undefined on every input that was tried" : obstacle};
  if (cases.list.empty() || verdict().verdict != Verdict::Refuted)
    return passed;
  // A few small sums may have a large relative error by chance.
  Case again = cases.list[verdict().caseNumber];
  for (again.kind = Kind::Moderate;
       again.seed = ++seed, cases.list.size() < 100 && fuel > -4 * longestRun && add(again, fuel);)
    continue;
  return verdict().verdict == Verdict::Refuted ? shrink(verdict()) : passed;
}
