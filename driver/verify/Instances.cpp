// Guards are native code, so what they accept is found by trying. A climb changes a program until
// the last guard passes. From there, a walk changes one thing at a time and keeps what still
// matches.
#include "verify/Instances.h"

#include "rules/Engine.h"
#include "verify/Draft.h"
#include "verify/Finding.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Verifier.h"

#include <random>
#include <set>

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using Kind = Slot::Kind;

constexpr size_t maxInstances = 800, maxWalk = 12000, climbLength = 1500;
/// How long a first match is sought.
constexpr unsigned fewestTrials = 3000, mostTrials = 30000;
/// With more than this many constants of one type accepted, the untried ones may be too.
constexpr size_t fewConstants = 4;
/// The first few choices of a slot, such as the types that CPUs compute in.
constexpr unsigned plainest = 8;

namespace {
class Explorer {
public:
  Explorer(const Rule &rule, RuleEngine &engine);
  Instances run(bool hasExamples);

private:
  struct Point {
    Choices choices;
    std::vector<Slot> slots;
    int score = 0;
    bool matches = false;
  };
  Point evaluate(const Choices &choices);
  Choices mutate(const Point &point, std::optional<uint64_t> frozen);
  bool climb(Point point, size_t steps, std::optional<uint64_t> frozen = std::nullopt);
  void visit(const Choices &choices, bool walkOn);
  void vary(const Point &point, const Slot &slot, bool walkOn);
  void tryVectors(const Point &point);
  void walk();
  Instance apply(Draft made);
  std::optional<Instance> applyWithFreeMarks(const Choices &choices);
  Instances collect();

  Rule probe; ///< A copy whose natives count their calls, and take any CPU for the right one.
  std::deque<Native> natives;
  RuleEngine &engine;
  Vocabulary vocabulary;
  std::mt19937 random;
  int calls = 0;
  size_t trials = 0;
  bool isBroken = false;
  std::set<Choices> seen;
  std::vector<Point> found, frontier;
};
} // namespace

Explorer::Explorer(const Rule &rule, RuleEngine &engine)
    : probe(rule), engine(engine), vocabulary(rule, engine) {
  probe.explained = false;
  for (auto &[op, native] : probe.natives) {
    Native &counting = natives.emplace_back(*native);
    counting.call = [this, real = native](Site &site, ArrayRef<Item> arguments) {
      return ++calls, real->call(site, arguments);
    };
    native = &counting;
  }
  assumeFeatures(probe, natives);
}

void verifier::assumeFeatures(Rule &rule, std::deque<Native> &storage) {
  for (auto &[op, native] : rule.natives) {
    auto guard = dyn_cast<pdl::ApplyNativeConstraintOp>(op);
    if (!guard || guard.getName() != "HasFeature")
      continue;
    native = &storage.emplace_back(*native);
    storage.back().call = [declines = guard.getIsNegated()](Site &, ArrayRef<Item>) {
      return declines ? std::nullopt : std::optional(Item());
    };
  }
}

Explorer::Point Explorer::evaluate(const Choices &choices) {
  ++trials;
  calls = 0;
  std::optional<ScopedDiagnosticHandler> silence(std::in_place, probe.pattern->getContext(),
                                                 [](Diagnostic &) {});
  Draft made = draft(probe, vocabulary, choices);
  silence.reset();
  bool matches = made.faults == 0 && !isBroken && engine.matches(probe, made.root);
  isBroken |= engine.takeAbandoned();
  return {std::move(made.choices), std::move(made.slots), calls - int(made.faults), matches};
}

/// Changes a slot, and with `together` all that are like it, since guards often want them equal.
static Choices change(Choices choices, ArrayRef<Slot> slots, const Slot &slot, unsigned value,
                      bool together) {
  unsigned old = choices[slot.key];
  for (const Slot &other : slots)
    if (other.key == slot.key || (together && other.kind == slot.kind && other.size == slot.size &&
                                  choices[other.key] == old))
      choices[other.key] = value;
  return choices;
}

Choices Explorer::mutate(const Point &point, std::optional<uint64_t> frozen) {
  Choices choices = point.choices;
  do {
    const Slot &slot = point.slots[random() % point.slots.size()];
    // The plainest are the likeliest.
    unsigned value = random() % (random() % 2 ? slot.size : std::min(slot.size, plainest));
    choices = change(choices, point.slots, slot, value, random() % 3 == 0);
  } while (random() % 3 == 0);
  if (frozen && point.choices.contains(*frozen))
    choices[*frozen] = point.choices.at(*frozen);
  return choices;
}

bool Explorer::climb(Point point, size_t steps, std::optional<uint64_t> frozen) {
  for (size_t step = 0; !point.matches; ++step) {
    if (step == steps || isBroken)
      return false;
    Point next = evaluate(mutate(point, frozen));
    // An op behind a value adds slots that only get in the way, unless a guard wants it.
    bool isLean = next.slots.size() <= point.slots.size() + 1 || random() % 4 == 0;
    if (next.matches || next.score > point.score || (next.score == point.score && isLean))
      point = std::move(next);
  }
  // Undo what the climb changed for no reason, so that the program is as general as it can be.
  for (const Slot &slot : std::vector(point.slots))
    if (slot.key != frozen && point.choices.contains(slot.key) && point.choices[slot.key] != 0)
      if (Point plainer = evaluate(change(point.choices, point.slots, slot, 0, false));
          plainer.matches)
        point = std::move(plainer);
  visit(point.choices, true);
  return true;
}

void Explorer::visit(const Choices &choices, bool walkOn) {
  if (found.size() >= maxInstances || !seen.insert(choices).second)
    return;
  Point point = evaluate(choices);
  if (!point.matches || (point.choices != choices && !seen.insert(point.choices).second))
    return;
  found.push_back(point);
  if (walkOn)
    frontier.push_back(std::move(point));
}

void Explorer::vary(const Point &point, const Slot &slot, bool walkOn) {
  for (unsigned value = 0; value < slot.size; ++value)
    for (bool together : {false, true})
      visit(change(point.choices, point.slots, slot, value, together), walkOn);
}

/// An instruction takes a few lengths, each with its own types, and no small step leads between
/// them.
void Explorer::tryVectors(const Point &point) {
  const Slot &shape = point.slots.front();
  SmallVector<uint64_t> types;
  for (const Slot &slot : point.slots)
    if (slot.kind == Kind::Type)
      types.push_back(slot.key);
  for (unsigned length = 1; length < shape.size && !types.empty(); ++length)
    for (unsigned pair = 0; pair < (types.size() > 1 ? plainest : 1) * plainest; ++pair) {
      Choices choices = point.choices;
      choices[shape.key] = length;
      for (uint64_t type : types)
        choices[type] = type == types.front() ? pair % plainest : pair / plainest;
      visit(choices, true);
    }
}

void Explorer::walk() {
  for (size_t end = trials + maxWalk; !frontier.empty() && trials < end;) {
    std::swap(frontier[random() % frontier.size()], frontier.back());
    Point point = std::move(frontier.back());
    frontier.pop_back();
    for (const Slot &slot : point.slots)
      if (slot.kind < Kind::Flags && (slot.kind != Kind::Origin || point.choices[slot.key] != 0))
        vary(point, slot, true);
    const Slot &minor = point.slots[random() % point.slots.size()];
    if (minor.kind >= Kind::Flags && random() % 2)
      visit(change(point.choices, point.slots, minor, random() % minor.size, random() % 2), false);
  }
}

Instance Explorer::apply(Draft made) {
  MLIRContext *context = probe.pattern->getContext();
  Instance instance{.before = ModuleOp::create(UnknownLoc::get(context)),
                    .unknowns = made.unknowns};
  instance.before->push_back(made.function.release());
  IRMapping copies;
  instance.after = cast<ModuleOp>(instance.before->getOperation()->clone(copies));
  IRRewriter rewriter(context);
  FirstError error(context);
  if (failed(engine.fire(probe, copies.lookup(made.root), rewriter)) ||
      failed(verify(*instance.after)))
    instance.error = error.take();
  return instance;
}

/// The bits that mark an unknown constant must not be those of a literal of the rule. They are if
/// they are still there under other marks.
std::optional<Instance> Explorer::applyWithFreeMarks(const Choices &choices) {
  constexpr unsigned tries = 3;
  Instance instance = apply(draft(probe, vocabulary, choices));
  for (unsigned marks = 1; marks <= tries; ++marks) {
    if (instance.unknowns.empty())
      return instance;
    Instance other = apply(draft(probe, vocabulary, choices, marks));
    bool isFree = true;
    other.after->walk([&](Operation *op) {
      isFree &= !llvm::is_contained(instance.unknowns, op->getAttr("value"));
    });
    if (isFree)
      return instance;
    instance = std::move(other);
  }
  return std::nullopt;
}

Instances Explorer::collect() {
  auto oddity = [](const Point &point) {
    unsigned sum = 0;
    for (const Slot &slot : point.slots)
      sum += point.choices.at(slot.key) * (slot.kind >= Kind::Flags ? 100 : 1);
    return sum;
  };
  llvm::sort(found, [&](const Point &a, const Point &b) {
    return oddity(a) != oddity(b) ? oddity(a) < oddity(b) : a.choices < b.choices;
  });

  Instances instances{.isComplete = vocabulary.isPinned()};
  std::map<std::pair<uint64_t, const void *>, DenseSet<Attribute>> constants;
  for (const Point &point : found) {
    Draft made = draft(probe, vocabulary, point.choices);
    instances.hasOtherConstants |= made.hasUnequalLanes;
    for (auto [place, constant] : made.picked) {
      auto &accepted = constants[{place, constant.getType().getAsOpaquePointer()}];
      accepted.insert(constant);
      instances.hasOtherConstants |= accepted.size() > fewConstants;
    }
    if (std::optional<Instance> instance = applyWithFreeMarks(point.choices))
      instances.all.push_back(std::move(*instance));
    else
      instances.hasOtherConstants = true;
  }
  return instances;
}

Instances Explorer::run(bool hasExamples) {
  unsigned patience = hasExamples && !vocabulary.looksScalar() ? fewestTrials : mostTrials;
  FirstError error(probe.pattern->getContext());
  Point start = evaluate({});
  if (!climb(start, climbLength))
    tryVectors(start);
  while (found.empty() && trials < patience && !isBroken)
    climb(start, climbLength);
  if (found.empty())
    return {.error = isBroken ? error.take() : ""};

  Point first = found.front();
  if (first.choices[first.slots.front().key] != 0)
    tryVectors(first);
  size_t effort = std::min(climbLength, trials * 2);
  for (const Slot &slot : first.slots) {
    if (slot.kind >= Kind::Flags)
      vary(first, slot, false);
    // Another op, or another op behind a value, may need other types and constants too.
    bool isOp = slot.kind == Kind::Name || (slot.kind == Kind::Origin && first.choices[slot.key]);
    for (unsigned value = 0; isOp && value < slot.size; ++value)
      climb(evaluate(change(first.choices, first.slots, slot, value, false)),
            slot.kind == Kind::Name ? 60 : 150, slot.key);
  }
  // A guard may look at only some lanes of a constant.
  Point wide = evaluate(change(first.choices, first.slots, first.slots.front(), 1, false));
  for (const Slot &slot : wide.slots)
    if (slot.kind == Kind::Lanes || slot.kind == Kind::Constant)
      vary(wide, slot, slot.kind == Kind::Lanes);
  // A single step does not lead from all that the rule accepts to all the rest.
  for (unsigned restart = 0; restart < 8; ++restart) {
    Choices scattered;
    for (const Slot &slot : start.slots)
      if (slot.kind != Kind::Origin)
        scattered[slot.key] = random() % slot.size;
    climb(evaluate(scattered), effort);
  }
  walk();
  return collect();
}

Instances verifier::findInstances(const Rule &rule, RuleEngine &engine, bool hasExamples) {
  return canDraft(rule) ? Explorer(rule, engine).run(hasExamples) : Instances();
}
