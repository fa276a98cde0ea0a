#include "verify/Prover.h"

#include "verify/Float.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace whittle;
using namespace whittle::verifier;

/// Of one question.
constexpr size_t mostGates = 400, samples = 512;
constexpr unsigned sweptBits = 16;
constexpr int64_t mostSteps = 400'000, leastSteps = 10'000;
/// Of one proof.
constexpr unsigned deepest = 1000, mostFailures = 60;

const Solver::Answer &Lemmas::ask(const Tape &tape) {
  auto [entry, isNew] = answers.try_emplace(tape);
  Solver::Answer &answer = entry->second;
  if (!isNew)
    return answer;
  bool isShort = inputBits(tape) <= sweptBits;
  answer.witness = isShort ? sweep(tape) : sample(tape, samples, /*tame=*/false);
  answer.isSettled = isShort || answer.witness;
  if (int64_t share = std::min(steps, mostSteps); !answer.isSettled && share >= leastSteps) {
    steps -= share;
    answer = solver.solve(tape, share);
    steps += share;
  }
  return answer;
}

/// The gates nearest to a word, of those that it depends on.
static llvm::SetVector<unsigned> coneOf(Word word, llvm::function_ref<bool(unsigned)> isEnd) {
  llvm::SetVector<unsigned> cone;
  if (!word.isKnown())
    cone.insert(word.id);
  for (size_t next = 0; next < cone.size() && cone.size() < mostGates; ++next)
    if (const Node node = (*word.circuit)[cone[next]]; !isEnd(cone[next]))
      cone.insert_range(llvm::ArrayRef(node.in).take_front(node.arity));
  return cone;
}

/// What holds for any value of a term holds for the one that it has. So far terms become inputs,
/// and at first also those that both sides share.
bool Prover::isImpossible(Word fault, Word left, Word right) {
  if (fault.isKnown() || failures > mostFailures)
    return fault.is(0);
  auto idAt = [&](unsigned id) { return terms.idOf(circuit.word(id)); };
  auto never = [](unsigned) { return false; };
  std::set<uint64_t> onLeft, shared;
  for (unsigned id : coneOf(left, never))
    onLeft.insert(idAt(id));
  for (unsigned id : coneOf(right, never))
    if (onLeft.contains(idAt(id)) && circuit[id].gate != Gate::Constant)
      shared.insert(idAt(id));
  for (bool cuts : {true, false}) {
    auto isCut = [&](unsigned id) { return cuts && shared.contains(idAt(id)); };
    auto cone = coneOf(fault, isCut).takeVector();
    llvm::sort(cone);
    Circuit small;
    llvm::DenseMap<unsigned, Word> copies;
    std::map<uint64_t, Word> inputs;
    for (unsigned id : cone) {
      const Node node = circuit[id];
      llvm::SmallVector<Word, 3> in;
      for (unsigned operand : llvm::ArrayRef(node.in).take_front(node.arity))
        if (copies.contains(operand))
          in.push_back(copies[operand]);
      if (node.gate == Gate::Constant ||
          (node.gate != Gate::Input && in.size() == node.arity && !isCut(id))) {
        copies[id] = small.add(node, in);
        continue;
      }
      Word &input = inputs[idAt(id)];
      if (!input.circuit)
        input = small.input(node.width, node.isFloat ? std::optional(node.format) : std::nullopt);
      copies[id] = input;
    }
    std::vector<unsigned> numbers;
    if (const Solver::Answer &answer = lemmas.ask(small.slice(copies[fault.id], numbers));
        answer.isSettled && !answer.witness)
      return true;
  }
  return ++failures, false;
}

static Word differ(Word a, Word b, std::optional<Format> format) {
  return ~(format ? same({a, *format}, {b, *format}) : equal(a, b));
}

bool Prover::haveEqualParts(Word a, Word b, std::optional<Format> format) {
  if (a.width() != b.width())
    return false;
  if (terms.areAlike(a, b, format))
    return true;
  std::tuple key(terms.idOf(a), terms.idOf(b), format);
  if (known.contains(key) || depth > deepest || failures > mostFailures)
    return known[key];
  llvm::SaveAndRestore deeper(depth, depth + 1);
  unsigned earlier = failures;
  Node left = a.node(), right = b.node(), alike = right;
  alike.in = left.in;
  // Arithmetic makes one NaN of all. A conversion keeps the sign, which shows if NaN is lost.
  std::optional<Format> inner;
  if (left.isFloat && left.gate != Gate::FromUnsigned && left.gate != Gate::Convert)
    inner = left.format;
  if (left.gate == Gate::Convert && format == left.format && layoutOf(left.format).hasNan())
    inner = left.from;
  auto pairUp = [&] {
    return llvm::all_of(llvm::seq(left.arity), [&](unsigned index) {
      return haveEqualParts(circuit.word(left.in[index]), circuit.word(right.in[index]),
                            left.gate == Gate::Select && index > 0 ? format : inner);
    });
  };
  auto swap = [&] { return std::swap(right.in[0], right.in[1]), commutes(left.gate); };
  bool isEqual = left == alike && left.arity > 0 && (pairUp() || (swap() && pairUp()));
  isEqual = isEqual || isImpossible(differ(a, b, format), a, b);
  // Dead ends on the way to a success do not count.
  failures = isEqual ? earlier : failures;
  return known[key] = isEqual;
}

bool Prover::areEqual(Word a, Word b, std::optional<Format> format, Word excuse) {
  if (excuse.is(1) || haveEqualParts(a, b, format))
    return true;
  return !excuse.is(0) && isImpossible(differ(a, b, format) & ~excuse, a, b);
}

bool Prover::implies(Word cause, Word effect) {
  if (cause.is(0) || effect.is(1) || cause == effect)
    return true;
  // Both are mostly long lists of small conditions, joined by `or`.
  auto partsOf = [&](Word all) {
    llvm::SetVector<unsigned> parts;
    if (!all.isKnown())
      parts.insert(all.id);
    for (size_t next = 0; next < parts.size(); ++next)
      if (const Node node = circuit[parts[next]];
          node.gate == Gate::Or && !implied.contains({parts[next], effect.id}))
        parts.insert_range(llvm::ArrayRef(node.in).take_front(2));
    return parts;
  };
  if (cause.isKnown())
    return isImpossible(~effect, cause, effect);
  std::set<uint64_t> excused = {terms.idOf(circuit.truth(false))};
  for (unsigned id : partsOf(effect))
    excused.insert(terms.idOf(circuit.word(id)));
  llvm::SetVector<unsigned> parts = partsOf(cause);
  for (unsigned id : parts) {
    Word part = circuit.word(id), no = circuit.truth(false);
    if (circuit[id].gate != Gate::Or && !excused.contains(terms.idOf(part)) &&
        !isImpossible(part, part, no) &&
        (effect.is(0) || !isImpossible(part & ~effect, part, effect)))
      return false;
  }
  for (unsigned id : parts)
    implied.insert({id, effect.id});
  return true;
}
