// The worklist that applies rules, folds and dead-code removal until nothing changes.
#include "rules/Engine.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/FoldUtils.h"

#include <deque>

using namespace mlir;
using namespace whittle;

/// Without `--max-rewrites`, a run this long is taken for a loop.
constexpr uint64_t baseBudget = 10000, budgetPerOp = 100;
/// A rule that copies what it has built makes each rewrite slower than the last, so ops count too.
constexpr uint64_t opsPerRewrite = 50;
/// How many of the last changes are searched for the rules of a loop.
constexpr size_t historySize = 200;
/// Few runs take more sweeps than this. Those that do are watched for IR that comes back.
constexpr unsigned usualSweeps = 16;

llvm::hash_code whittle::digestOf(Operation *scope) {
  DenseMap<Value, size_t> numbers;
  llvm::hash_code digest(0);
  auto add = [&](ValueRange values) {
    for (Value value : values)
      digest = llvm::hash_combine(digest, value.getType(),
                                  numbers.try_emplace(value, numbers.size()).first->second);
  };
  scope->walk([&](Operation *op) {
    digest = llvm::hash_combine(digest, op->getName(), op->getAttrDictionary());
    add(op->getOperands());
    add(op->getResults());
    for (Region &region : op->getRegions())
      add(region.empty() ? ValueRange() : region.getArguments());
  });
  return digest;
}

/// Null if there are several, or none.
static Operation *onlyOtherUser(Value value, Operation *known) {
  Operation *other = nullptr;
  for (Operation *user : value.getUsers())
    if (user != known && user != other && std::exchange(other, user))
      return nullptr;
  return other;
}

class RuleEngine::Run : public RewriterBase::ForwardingListener {
public:
  Run(RuleEngine &engine, Operation *scope, ArrayRef<Rule *> selected, const ApplyOptions &how)
      : ForwardingListener(how.listener), engine(engine), scope(scope), how(how),
        rewriter(&engine.context), constants(&engine.context, this) {
    rewriter.setListener(this);
    auto pays = [](Rule *a, Rule *b) { return a->pattern.getBenefit() > b->pattern.getBenefit(); };
    for (Rule *rule : selected)
      if (!rule->disabled && !rule->isPredicate && rule->numerics <= engine.options.numerics)
        rules.insert(llvm::upper_bound(rules, rule, pays), rule);
  }

  LogicalResult run();

private:
  void enqueue(Operation *op) {
    if (op && op != scope && queued.insert(op).second)
      fresh.push_back(op);
  }
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint from) override {
    ++inserted;
    notifyTouched(op);
    ForwardingListener::notifyOperationInserted(op, from);
  }
  void notifyOperationModified(Operation *op) override {
    notifyTouched(op);
    ForwardingListener::notifyOperationModified(op);
  }
  void notifyTouched(Operation *op) {
    enqueue(op);
    lastChanged[op->getBlock()] = sweep;
    if (firing)
      authors[op] = firing;
  }
  void notifyOperationErased(Operation *op) override {
    for (Value operand : op->getOperands()) {
      if (!operand)
        continue;
      enqueue(operand.getDefiningOp());
      // Without this, a chain that fuses from its end would take a whole sweep for each link.
      if (isa<TensorType>(operand.getType()))
        enqueue(onlyOtherUser(operand, op));
    }
    queued.erase(op);
    authors.erase(op);
    if (op->hasTrait<OpTrait::ConstantLike>())
      constants.notifyRemoval(op);
    ForwardingListener::notifyOperationErased(op);
  }

  ArrayRef<Rule *> rulesFor(OperationName name);
  LogicalResult visit(Operation *op);
  bool runUpstream(Operation *op);
  LogicalResult record(Rule *rule, Location loc);
  LogicalResult verifyScope();
  LogicalResult reportLoop(Location loc);

  RuleEngine &engine;
  Operation *scope;
  const ApplyOptions &how;
  PatternRewriter rewriter;
  OperationFolder constants;
  std::optional<PatternApplicator> canonicalizer, requested;
  std::vector<Rule *> rules;
  DenseMap<OperationName, SmallVector<Rule *>> rulesByRoot;

  /// A stack, so that what a rewrite makes is simplified before the ops after it are visited.
  std::vector<Operation *> stack, fresh;
  DenseSet<Operation *> queued;
  unsigned sweep = 0;
  DenseMap<Block *, unsigned> lastChanged; ///< In which sweep; 0 if in none.
  bool changed = false;

  Rule *firing = nullptr;
  DenseMap<Operation *, Rule *> authors;
  std::deque<Rule *> history;
  uint64_t firings = 0, folds = 0, inserted = 0, budget = 0;
};

ArrayRef<Rule *> RuleEngine::Run::rulesFor(OperationName name) {
  auto [entry, isNew] = rulesByRoot.try_emplace(name);
  if (isNew)
    llvm::copy_if(rules, std::back_inserter(entry->second),
                  [&](Rule *rule) { return !rule->rootName || *rule->rootName == name; });
  return entry->second;
}

/// Counts a firing, or a fold if `rule` is null, and stops a run that is past its budget.
LogicalResult RuleEngine::Run::record(Rule *rule, Location loc) {
  changed = true;
  uint64_t limit = engine.options.maxRewrites.value_or(budget);
  if (!rule) {
    // Only upstream's patterns undoing each other get this far.
    if (++folds > budgetPerOp * std::max(budget, firings))
      return emitError(loc) << "folding does not reach a fixed point";
    return success();
  }
  history.push_back(rule);
  if (history.size() > historySize)
    history.pop_front();
  if (++firings <= limit && inserted / opsPerRewrite <= std::max(limit, budget))
    return success();
  return reportLoop(loc);
}

LogicalResult RuleEngine::Run::reportLoop(Location loc) {
  InFlightDiagnostic error = emitError(loc);
  error << "no fixed point after " << firings - 1
        << " rewrites (see --max-rewrites); still firing: ";
  llvm::interleaveComma(SetVector<Rule *>(history.begin(), history.end()), error, [&](Rule *last) {
    error << "'" << last->name << "' (" << last->where() << ")";
  });
  return error;
}

LogicalResult RuleEngine::Run::visit(Operation *op) {
  Location loc = op->getLoc();
  if (isOpTriviallyDead(op)) {
    rewriter.eraseOp(op);
    changed = true;
    return success();
  }
  for (Rule *rule : rulesFor(op->getName())) {
    firing = rule;
    FailureOr<bool> fired = engine.fire(*rule, op, rewriter);
    firing = nullptr;
    if (failed(fired))
      return failure();
    if (*fired)
      return record(rule, loc);
  }
  // `m_Constant` would crash on a constant without a folder, as a graph's is.
  if (SmallVector<OpFoldResult, 1> value;
      op->hasTrait<OpTrait::ConstantLike>() && succeeded(op->fold({}, value)))
    return constants.insertKnownConstant(op, cast<Attribute>(value.front())), success();
  // What upstream makes of arithmetic depends only on its operands, so one look at it is enough.
  if (op->hasTrait<OpTrait::Elementwise>() && lastChanged.lookup(op->getBlock()) + 1 < sweep)
    return success();
  return runUpstream(op) ? record(nullptr, loc) : success();
}

/// Tries the op's folder and then upstream's patterns, and says whether anything changed.
bool RuleEngine::Run::runUpstream(Operation *op) {
  StringRef name = op->getName().getStringRef();
  auto count = [&](StringRef what) {
    if (engine.options.ruleStats)
      ++engine.upstreamFirings[(what + " on " + name).str()];
    return true;
  };
  auto tryPatterns = [&](std::optional<PatternApplicator> &patterns) {
    return patterns &&
           succeeded(patterns->matchAndRewrite(op, rewriter, {}, {}, [&](const Pattern &pattern) {
             return success(count(classOf(pattern)));
           }));
  };
  bool mayFold = engine.mayFold(op, how.plainly);
  if (mayFold && fold(rewriter, op))
    return count("folder");
  bool isExcepted = !mayFold && canonicalizer && engine.trust.termsFor(op->getName());
  return (!isExcepted && tryPatterns(canonicalizer)) || tryPatterns(requested);
}

/// Each firing's ops were checked alone. This finds what only shows in the whole, such as a use
/// before its definition, and blames the rule that last touched the op.
LogicalResult RuleEngine::Run::verifyScope() {
  std::optional<Diagnostic> cause;
  {
    ScopedDiagnosticHandler hold(&engine.context, [&](Diagnostic &problem) {
      if (!cause)
        cause.emplace(problem.getLocation(), DiagnosticSeverity::Error) << problem.str();
    });
    if (succeeded(verify(scope)) || !cause)
      return success();
  }
  Rule *author = history.back();
  for (auto [op, rule] : authors)
    if (op->getLoc() == cause->getLocation())
      author = rule;
  return emitError(cause->getLocation()) << "rule '" << author->name << "' (" << author->where()
                                         << ") built invalid IR: " << cause->str();
}

LogicalResult RuleEngine::Run::run() {
  if (failed(engine.declare(trustScript)))
    return failure();
  if (how.canonicalize && !how.plainly) {
    const FrozenRewritePatternSet *trusted = engine.trust.patterns(engine.context);
    if (!trusted)
      return ++engine.mistakes, failure();
    canonicalizer.emplace(*trusted).applyDefaultCostModel();
  }
  if (how.patterns)
    requested.emplace(*how.patterns).applyDefaultCostModel();
  DenseSet<llvm::hash_code> states;
  // A guard may look anywhere, so only a sweep that changes nothing proves a fixed point.
  do {
    changed = false;
    ++sweep;
    uint64_t firedBefore = firings;
    scope->walk<WalkOrder::PreOrder>([&](Operation *op) { enqueue(op); });
    if (budget == 0)
      budget = baseBudget + budgetPerOp * fresh.size();
    while (!fresh.empty() || !stack.empty()) {
      stack.insert(stack.end(), fresh.rbegin(), fresh.rend());
      fresh.clear();
      Operation *op = stack.back();
      stack.pop_back();
      if (queued.erase(op) && scope->isProperAncestor(op) && failed(visit(op)))
        return failure();
    }
    if (firings > firedBefore && failed(verifyScope()))
      return failure();
    if (how.cse) {
      DominanceInfo dominance(scope);
      bool merged = false;
      eliminateCommonSubExpressions(rewriter, dominance, scope, &merged);
      changed |= merged;
      fresh.clear();
      queued.clear();
    }
    if (sweep > usualSweeps && firings > firedBefore && !states.insert(digestOf(scope)).second)
      return reportLoop(scope->getLoc());
  } while (changed);
  return success();
}

LogicalResult RuleEngine::apply(Operation *scope, ArrayRef<Rule *> selected,
                                const ApplyOptions &how) {
  return Run(*this, scope, selected, how).run();
}
