#include "verify/Scalar.h"

#include "verify/Annotations.h"
#include "verify/Refinement.h"
#include "verify/Search.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned quickBits = 17, exhaustiveBits = 32;
constexpr size_t firstSamples = 1 << 10, mostSamples = 1 << 18;
/// Z3's steps for one rule.
constexpr int64_t solverSteps = 8'000'000, leastSteps = 20'000;
/// Gates to compute, for one rule, on what the solver left open.
constexpr uint64_t lastEffort = 1 << 26;
constexpr size_t maxExamples = 12;

namespace {
enum class Way : uint8_t { Open, Identical, EveryInput, Solver, Sampled, Bounded };

/// Something to show of one or more lanes and instances: that a tape never gives 1.
struct Goal {
  Way way = Way::Open;
  std::optional<Witness> witness;
  std::vector<const Instance *> instances;
};

class Checker {
public:
  Checker(const Rule &rule, const Effort &effort)
      : rule(rule), effort(effort), ulps(Annotations::of(rule).ulps),
        budget(int64_t(std::min(solverSteps * effort.solver, 4e9))) {}
  Finding run(const Instances &instances);

private:
  using Entry = std::pair<const Tape, Goal>;
  Solver::Answer solve(const Tape &tape, int64_t share);
  bool isLemma(const Tape &tape);
  void admit(const Instance &instance);
  void settle(Entry &entry, Way way, std::optional<Witness> witness);
  void refute(const Instance &instance, const Tape &tape, const Witness &witness);
  void solveOpenGoals();
  void searchOpenGoals();
  std::vector<Entry *> openGoals() const;
  Finding conclude(const Instances &instances) const;

  const Rule &rule;
  const Effort &effort;
  unsigned ulps;
  Solver solver;
  int64_t budget;
  std::map<Tape, Way> lemmas;
  std::map<Tape, Goal> goals;
  std::vector<Entry *> order;
  llvm::SetVector<Type> types;
  std::vector<const Instance *> toRun;
  std::string unknownOp;
  std::vector<const Instance *> programs;
  std::optional<Finding> refutation;
};
} // namespace

static func::FuncOp functionOf(const Instance &instance) {
  return *instance.before.get().getOps<func::FuncOp>().begin();
}

static llvm::SetVector<Type> elementsIn(const Instance &instance) {
  llvm::SetVector<Type> types;
  for (Operation &op : functionOf(instance).front())
    for (Type type : llvm::concat<Type>(op.getOperandTypes(), op.getResultTypes()))
      types.insert(getElementTypeOrSelf(type));
  return types;
}

static Finding describe(Finding finding, const Instance &instance) {
  if (finding.program.empty())
    finding.program = spell(functionOf(instance));
  finding.counterexample["types"] = spell(functionOf(instance).getFunctionType());
  finding.counterexample["program"] = finding.program;
  for (Type type : elementsIn(instance))
    finding.types.push_back(spell(type));
  return finding;
}

/// The results differ. That refutes the rule, unless they need only be close, and are.
void Checker::refute(const Instance &instance, const Tape &tape, const Witness &witness) {
  Refinement claim(instance, rule.numerics, ulps);
  // A few roundings of an 8-bit float can give anything.
  if (claim.allowsRounding() && llvm::any_of(elementsIn(instance), [](Type type) {
        return formatOf(type) && widthOf(type) < 16U;
      }))
    return;
  std::vector<Word> faults = claim.allowsRounding() ? claim.looseFaults() : claim.faults();
  for (auto [index, fault] : llvm::enumerate(faults)) {
    std::vector<unsigned> numbers;
    Tape slice = claim.circuit.slice(fault, numbers);
    std::optional<Witness> found = slice == tape ? std::optional(witness) : std::nullopt;
    if (claim.allowsRounding() && index < 2)
      found = sample(slice, firstSamples, /*tame=*/true);
    if (!found)
      continue;
    std::vector<uint64_t> inputs(claim.circuit.inputCount());
    for (auto [number, value] : llvm::zip(numbers, *found))
      inputs[number] = value;
    refutation = describe(claim.refute(index, inputs), instance);
    if (claim.allowsRounding())
      refutation->reason += " by more than rounding explains";
    return;
  }
}

static StringRef nameOf(Way way) {
  const StringRef names[] = {"",       "identical terms", "every input",
                             "solver", "sampled",         "sampled, within the bound"};
  return names[int(way)];
}

/// Whether the tape folds to 0 for each setting of its few one-bit inputs. It does where both sides
/// make the same choices in the same way.
static bool vanishes(const Tape &tape) {
  constexpr unsigned mostBits = 4;
  unsigned bits = llvm::count_if(
      tape, [](const Node &node) { return node.gate == Gate::Input && node.width == 1; });
  for (unsigned setting = 0; bits <= mostBits && setting < 1U << bits; ++setting) {
    Circuit circuit;
    std::vector<Word> words;
    unsigned next = 0;
    for (const Node &node : tape) {
      auto operands = llvm::map_to_vector(ArrayRef(node.in).take_front(node.arity),
                                          [&](unsigned id) { return words[id]; });
      bool isBit = node.gate == Gate::Input && node.width == 1;
      words.push_back(isBit ? circuit.truth(setting >> next++ & 1) : circuit.add(node, operands));
    }
    if (!words.back().is(0))
      return false;
  }
  return bits <= mostBits;
}

void Checker::settle(Entry &entry, Way way, std::optional<Witness> witness) {
  auto &[tape, goal] = entry;
  goal.way = witness ? Way::Bounded : way;
  goal.witness = std::move(witness);
  for (const Instance *instance : goal.instances)
    if (goal.witness && !refutation)
      refute(*instance, tape, *goal.witness);
  if (refutation && goal.witness)
    refutation->method = nameOf(way == Way::Open ? Way::Sampled : way);
  if (goal.witness)
    goal.instances.clear();
}

bool Checker::isLemma(const Tape &tape) {
  auto [entry, isNew] = lemmas.try_emplace(tape, Way::Open);
  if (isNew && inputBits(tape) <= quickBits) {
    entry->second = sweep(tape) ? Way::Open : Way::EveryInput;
  } else if (isNew && !sample(tape, firstSamples, /*tame=*/false)) {
    Solver::Answer answer = solve(tape, budget / 20);
    entry->second = answer.isSettled && !answer.witness ? Way::Solver : Way::Open;
  }
  return entry->second != Way::Open;
}

Solver::Answer Checker::solve(const Tape &tape, int64_t share) {
  // To Z3 a library function may give anything, so no approximation of one can be proved.
  auto isLibrary = [](const Node &node) { return node.gate == Gate::Library; };
  if (share < leastSteps || (ulps > 0 && llvm::any_of(tape, isLibrary)))
    return {};
  budget -= share;
  Solver::Answer answer = solver.solve(tape, share);
  budget += share;
  return answer;
}

void Checker::admit(const Instance &instance) {
  Refinement claim(instance, rule.numerics, ulps);
  if (Operation *unknown = claim.unknownBefore ? claim.unknownBefore : claim.unknownAfter) {
    // An op that is known, but not on these types, is no reason to compile.
    StringRef name = meantName(unknown);
    if (!claim.unknownBefore && name != "arith.negf" && name != "math.copysign")
      toRun.push_back(&instance), unknownOp = name;
    return;
  }
  programs.push_back(&instance);
  types.insert_range(elementsIn(instance));
  for (auto [fault, strict, inner] :
       llvm::zip(claim.faults(), claim.faults(/*isStrict=*/true), claim.innerFaults())) {
    std::vector<unsigned> numbers;
    // Flags that only the original has add nothing to the program without them.
    if (strict != fault)
      if (auto known = goals.find(claim.circuit.slice(strict, numbers));
          known != goals.end() && !known->second.witness)
        continue;
    numbers.clear();
    Tape whole = claim.circuit.slice(fault, numbers);
    numbers.clear();
    // Where only an operand is rewritten, one proof serves every type of the others.
    if (Tape part = claim.circuit.slice(inner, numbers);
        inputBits(part) < inputBits(whole) && isLemma(part))
      continue;
    auto [entry, isNew] = goals.try_emplace(std::move(whole));
    auto &[tape, goal] = *entry;
    if (refutation || llvm::is_contained(goal.instances, &instance))
      continue;
    goal.instances.push_back(&instance);
    if (isNew)
      order.push_back(&*entry);
    if (isNew && vanishes(tape))
      settle(*entry, Way::Identical, std::nullopt);
    else if (isNew && inputBits(tape) <= quickBits)
      settle(*entry, Way::EveryInput, sweep(tape));
    else if (isNew)
      settle(*entry, Way::Open, sample(tape, firstSamples, /*tame=*/false));
    else if (goal.witness)
      settle(*entry, Way::Open, goal.witness);
  }
}

std::vector<Checker::Entry *> Checker::openGoals() const {
  std::vector<Entry *> open;
  llvm::copy_if(order, std::back_inserter(open),
                [](Entry *entry) { return entry->second.way == Way::Open; });
  return open;
}

void Checker::solveOpenGoals() {
  bool canProve = true;
  std::vector<Entry *> open = openGoals();
  int64_t share = budget / 3;
  for (Entry *entry : open) {
    if (refutation)
      return;
    Solver::Answer answer =
        solve(entry->first, entry == open.back() ? budget : std::min(budget, share));
    if (answer.isSettled)
      settle(*entry, Way::Solver, answer.witness);
    // With a proof out of reach, the rest get only a look for easy counterexamples.
    else if (std::exchange(canProve, false))
      budget /= 16, share = budget / 3;
  }
}

void Checker::searchOpenGoals() {
  std::vector<Entry *> open = openGoals();
  for (auto [index, entry] : llvm::enumerate(open)) {
    const Tape &tape = entry->first;
    unsigned bits = inputBits(tape);
    uint64_t cases = lastEffort / open.size() / tape.size();
    int shown = 0;
    auto progress = [&, index = index](double share) {
      if (int percent = int(share * 20) * 5; percent > shown)
        llvm::errs() << llvm::formatv("{0}: {1}% of 2^{2} inputs, sweep {3} of {4}\n", rule.name,
                                      shown = percent, bits, index + 1, open.size())
                            .str();
    };
    if (refutation)
      return;
    if (bits <= llvm::Log2_64(cases + 1))
      settle(*entry, Way::EveryInput, sweep(tape));
    else if (effort.exhaustive && bits <= exhaustiveBits)
      settle(*entry, Way::EveryInput, sweep(tape, effort.threads, progress));
    else // Drawing a sample costs about as much as twenty gates.
      settle(
          *entry, Way::Sampled,
          sample(tape, std::min(mostSamples, cases * tape.size() / (tape.size() + 60) / 2), false));
  }
}

Finding Checker::conclude(const Instances &instances) const {
  Finding finding;
  if (!toRun.empty()) {
    finding.reason = "the evaluator does not know " + unknownOp;
    size_t count = std::min(toRun.size(), maxExamples);
    for (size_t index = 0; index < count; ++index) {
      OwningOpRef<func::FuncOp> copy = functionOf(*toRun[index * toRun.size() / count]).clone();
      copy->setName("case" + std::to_string(index));
      finding.program += spell(*copy) + "\n";
    }
  }
  if (programs.empty())
    return finding;

  std::set<Way> ways;
  for (const Entry *entry : order)
    ways.insert(entry->second.way);
  for (const auto &[tape, way] : lemmas)
    if (way != Way::Open)
      ways.insert(way);
  if (ways.size() > 1)
    ways.erase(Way::Identical);
  bool isProved = *ways.rbegin() <= Way::Solver && !instances.hasOtherConstants && toRun.empty();
  finding.verdict = !isProved              ? Verdict::Tested
                    : instances.isComplete ? Verdict::Proved
                                           : Verdict::Bounded;
  for (const Instance *instance :
       ArrayRef(programs).take_front(finding.verdict == Verdict::Bounded ? programs.size() : 1))
    finding.covers[spell(functionOf(*instance))] = {""};
  finding.method =
      llvm::formatv("{0} on {1} program{2}{3}", llvm::join(llvm::map_range(ways, nameOf), ", "),
                    programs.size(), programs.size() == 1 ? "" : "s",
                    instances.hasOtherConstants ? ", with sampled constants" : "");
  if (ulps > 0)
    finding.method += llvm::formatv(", to {0} ULP", ulps);
  for (Type type : types)
    finding.types.push_back(spell(type));
  return finding;
}

Finding Checker::run(const Instances &instances) {
  // No proof is to be had then, and the many small questions cost more than their steps.
  if (instances.hasOtherConstants)
    budget /= 6;
  for (const Instance &instance : instances.all) {
    if (!instance.error.empty())
      return describe({Verdict::Refuted, "applying it", {}, instance.error}, instance);
    admit(instance);
    if (refutation)
      return *refutation;
  }
  solveOpenGoals();
  searchOpenGoals();
  return refutation ? *refutation : conclude(instances);
}

Finding verifier::checkScalar(const Rule &rule, RuleEngine &engine, const Effort &effort) {
  Instances instances = findInstances(rule, engine, !Annotations::of(rule).examples.empty());
  if (!instances.error.empty())
    return {Verdict::Unchecked, "none", {}, instances.error};
  return Checker(rule, effort).run(instances);
}
