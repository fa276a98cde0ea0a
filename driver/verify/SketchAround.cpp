// What surrounds the matched ops in a sketch: the ops that guards seek, and those that they
// overlook.
#include "verify/Sketch.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using llvm::formatv;

/// The ops of the match side that the root's operands do not lead to, before the root or after it.
void Sketch::buildNeighbours(const Rule &rule, bool areLater) {
  for (const Step &step : rule.steps) {
    auto pattern = dyn_cast<pdl::OperationOp>(step.op);
    if (step.bindsOp && !step.isNegated)
      pattern = step.op->getOperand(0).getDefiningOp<pdl::OperationOp>();
    else if (step.kind != Step::Kind::Users)
      continue;
    bool isSought = pattern && pattern != rule.root && pattern.getOpName() &&
                    !pattern.getOperandValues().empty() &&
                    !pattern.getOpName()->starts_with("scf.");
    if ((isSought || step.kind == Step::Kind::Users) && (areLater || chance(50)))
      isLost |= !build(pattern, "", std::nullopt, 0, 0);
  }
  if (!vocabulary.namedOps.empty() && vocabulary.looksBehind && chance(25))
    build(nullptr, among(vocabulary.namedOps).getStringRef(), std::nullopt, 0, deepest);
  if (areLater)
    disturb();
}

/// May read or write each buffer that there is so far, directly or through a view.
void Sketch::disturb() {
  llvm::SaveAndRestore unmatched(frame, Frame{.depth = deepest});
  size_t length = body.size();
  for (Made buffer : llvm::to_vector(llvm::concat<Made>(arguments, results))) {
    if (buffer.form.kind != MemRef || !chance(daring / 2 + 5))
      continue;
    if (chance(50)) {
      buffer = emit("memref.cast " + buffer.typed() + " to " + buffer.type, buffer.form);
      results.pop_back();
    }
    Form item{Scalar, buffer.form.element};
    int64_t way = below(6);
    std::string other = freeValue(way == 0 ? buffer.form : item).name,
                place = buffer.name + indices(buffer.form.sizes) + " : " + buffer.type;
    if (way == 0)
      emit(formatv("memref.copy {0}, {1} to {2}", other, buffer.typed(), buffer.type), {Nothing});
    else if (way == 1)
      emit(formatv("linalg.fill ins({0} : {1}) outs({2})", other, item.str(), buffer.typed()),
           {Nothing});
    else if (way < 4)
      emit("memref.store " + other + ", " + place, {Nothing});
    else
      emit("memref.load " + place, item);
  }
  // A copy may have brought in another buffer.
  if (body.size() > length && chance(50))
    disturb();
}

/// Puts the last op in a loop, which sums its results.
Sketch::Made Sketch::encloseInLoop(const Made &last) {
  bool carries = last.form.kind != Nothing;
  if (last.form.kind == MemRef || (carries && results.back().name != last.name))
    return last;
  llvm::SaveAndRestore unmatched(frame, Frame{.depth = deepest});
  std::string inner = body.substr(lastOpAt);
  body.resize(lastOpAt);
  results.resize(results.size() - carries);
  std::string low = index(0), high = index(dares() ? below(2) : 2 + below(2)), step = index(1);
  std::string head = formatv("scf.for %turn = {0} to {1} step {2}", low, high, step);
  if (carries)
    head += formatv(" iter_args(%so_far = {0}) -> {1}", freeValue(last.form).name, last.type);

  std::string outside = std::exchange(body, inner);
  size_t visible = results.size();
  disturb();
  if (carries)
    body += formatv("%more = {0}\nscf.yield %more : {1}\n",
                    arithmetic(last.form, "%so_far", last.name), last.type);
  results.resize(visible);
  inner = std::exchange(body, outside);
  return emit(head + " {\n" + inner + "}", last.form);
}
