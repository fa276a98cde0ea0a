#include "script/TransformOps.h"

#include "rules/Engine.h"
#include "rules/Watcher.h"
#include "script/Script.h"
#include "support/Progress.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/Support/Format.h"

#define GET_OP_CLASSES
#include "script/TransformOps.cpp.inc"

using namespace mlir;
using namespace mlir::transform;
using namespace whittle;
using namespace whittle::script;

/// For a result whose failure has been reported.
static Outcome outcome(LogicalResult result) {
  return succeeded(result) ? Outcome::success() : Outcome::definiteFailure();
}

Outcome script::withEngine(Operation *op, TransformState &state,
                           function_ref<LogicalResult(RuleEngine &)> action) {
  auto *link = state.getExtension<EngineLink>();
  if (!link && EngineLink::lend)
    return outcome(EngineLink::lend(op, state, action));
  return outcome(link ? action(link->engine) : op->emitOpError("runs only under --script"));
}

static void announce(StringRef verb, ArrayAttr names) {
  if (!names.empty())
    Progress::announce(*names.getContext(), verb + cast<StringAttr>(names[0]).getValue());
}

static FailureOr<std::vector<Rule *>> select(RuleEngine &engine, ArrayAttr names, Location loc) {
  if (names.empty())
    return std::vector<Rule *>();
  std::vector<std::string> selectors;
  for (StringRef name : names.getAsValueRange<StringAttr>())
    selectors.push_back(name.str());
  auto rules = engine.library().select(selectors, loc);
  engine.mistakes += failed(rules);
  return rules;
}

FailureOr<SmallVector<Operation *>> script::findMatches(ArrayAttr names, Value targets,
                                                        Location loc, TransformState &state,
                                                        RuleEngine &engine) {
  auto rules = select(engine, names, loc);
  if (failed(rules))
    return failure();
  SmallVector<Operation *> found;
  for (Operation *target : state.getPayloadOps(targets))
    target->walk<WalkOrder::PreOrder>([&](Operation *nested) {
      if (llvm::any_of(*rules, [&](Rule *rule) { return engine.matches(*rule, nested); }))
        found.push_back(nested);
    });
  if (engine.takeAbandoned())
    return failure();
  return found;
}

void EngineLink::forgetOpsInside(Operation *scope) {
  scope->walk([&](Operation *op) {
    if (op != scope)
      forget(op);
  });
}

Outcome ApplyOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    auto rules = select(engine, getRules(), getLoc());
    if (failed(rules))
      return failure();
    struct Tracker : RewriterBase::Listener {
      EngineLink *link;
      void notifyOperationErased(Operation *op) override { link->forget(op); }
    } tracker;
    tracker.link = state.getExtension<EngineLink>();
    announce("applying ", getRules());
    RewritePatternSet patterns(getContext());
    for (Operation &descriptor : getPatterns().getOps())
      cast<PatternDescriptorOpInterface>(descriptor).populatePatternsWithState(patterns, state);
    for (Attribute name : getWithout().value_or(ArrayAttr::get(getContext(), {})))
      llvm::erase_if(patterns.getNativePatterns(), [&](const auto &pattern) {
        return classOf(*pattern) == cast<StringAttr>(name).getValue();
      });
    FrozenRewritePatternSet frozen(std::move(patterns));
    ApplyOptions how{getCanonicalize(), getCse(), tracker.link->isPlain,
                     getPatterns().empty() ? nullptr : &frozen, &tracker};
    for (Operation *target : state.getPayloadOps(getTarget()))
      if (failed(engine.apply(target, *rules, how)))
        return failure();
    return success();
  });
}

LogicalResult ApplyOp::verify() {
  for (Operation &op : getPatterns().getOps())
    if (!isa<PatternDescriptorOpInterface>(op))
      return op.emitOpError("is not a transform.apply_patterns op");
  return success();
}

Outcome TrustOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    Trust::Terms terms{.isEssential = getEssential()};
    if (getUnless() && !(terms.unless = engine.library().find(*getUnless(), nullptr, getLoc())))
      return failure();
    for (StringRef name : getNames().getAsValueRange<StringAttr>())
      if (name.contains('/'))
        engine.trust.addPattern(name, getLoc());
      else if (failed(engine.trust.addFolder(name, terms, getLoc())))
        return failure();
    return success();
  });
}

void TrustOp::getEffects(Effects &effects) { modifiesPayload(effects); }

Outcome FindOp::apply(TransformRewriter &, TransformResults &results, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    auto found = findMatches(getRules(), getTarget(), getLoc(), state, engine);
    if (succeeded(found))
      results.set(cast<OpResult>(getFound()), *found);
    return LogicalResult(found);
  });
}

void FindOp::getEffects(Effects &effects) {
  onlyReadsHandle(getTargetMutable(), effects);
  producesHandle(getOperation()->getOpResults(), effects);
  onlyReadsPayload(effects);
}

Outcome RequireNoneOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) -> LogicalResult {
    auto found = findMatches(getRules(), getTarget(), getLoc(), state, engine);
    if (failed(found) || found->empty())
      return found;
    Operation *op = found->front();
    InFlightDiagnostic error = mlir::emitError(op->getLoc());
    error << "'" << op->getName() << "' of (" << op->getOperandTypes() << ") -> ("
          << op->getResultTypes() << ") " << getMessage();
    return error;
  });
}

Outcome WarnOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  for (Operation *target : state.getPayloadOps(getTarget()))
    mlir::emitWarning(target->getLoc(), getMessage());
  return Outcome::success();
}

Outcome PassesOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) -> LogicalResult {
    for (Operation *target : llvm::to_vector(state.getPayloadOps(getTarget()))) {
      announce("running ", getPipeline());
      PassManager passes(target->getName(), PassManager::Nesting::Implicit);
      std::string problem;
      llvm::raw_string_ostream problems(problem);
      for (StringRef pipeline : getPipeline().getAsValueRange<StringAttr>())
        if (failed(parsePassPipeline(pipeline, passes, problems)))
          return ++engine.mistakes, emitError()
                                        << "bad pass pipeline '" << pipeline << "': " << problem;
      state.getExtension<EngineLink>()->forgetOpsInside(target);
      if (failed(passes.run(target)))
        return emitError() << "these passes failed";
    }
    return success();
  });
}

Outcome StageOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    auto *link = state.getExtension<EngineLink>();
    std::optional<Script> stage = Script::ofSequence(getStage(), link->catalog, engine, getLoc());
    auto run = [&](Operation *target) {
      link->forgetOpsInside(target);
      return succeeded(stage->run(target));
    };
    return success(stage && llvm::all_of(llvm::to_vector(state.getPayloadOps(getTarget())), run));
  });
}

Outcome DefineOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    engine.define(getParameter(), getValueAttr().getInt());
    auto given = engine.options.params.find(getParameter().str());
    std::optional<ArrayRef<int64_t>> range = getWithin();
    if (range)
      engine.ranges.try_emplace(getParameter(), range->front(), range->back());
    if (range && given != engine.options.params.end() &&
        (given->second < range->front() || given->second > range->back())) {
      emitError() << "the parameter '" << getParameter() << "' must be from " << range->front()
                  << " to " << range->back() << ", not " << given->second;
      engine.abandon();
      return failure();
    }
    return success();
  });
}

void DefineOp::getEffects(Effects &effects) { modifiesPayload(effects); }

Outcome ParamOp::apply(TransformRewriter &rewriter, TransformResults &results,
                       TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    std::optional<int64_t> value = engine.parameter(getParameter(), getLoc());
    if (value)
      results.setParams(cast<OpResult>(getValue()), {rewriter.getI64IntegerAttr(*value)});
    return success(value.has_value());
  });
}

void ParamOp::getEffects(Effects &effects) {
  producesHandle(getOperation()->getOpResults(), effects);
}

Outcome ReportOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    auto &since = state.getExtension<EngineLink>()->stageStart;
    std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - since;
    if (engine.options.timeStages)
      llvm::errs() << llvm::format("%8.1f ms  ", taken.count()) << getStage() << "\n";
    if (engine.options.printStages) {
      llvm::errs() << "// ----- IR after @" << getStage() << " -----\n";
      state.getTopLevel()->print(llvm::errs(), OpPrintingFlags().elideLargeElementsAttrs(64));
      llvm::errs() << "\n";
    }
    if (Watcher *watcher = Watcher::of(engine))
      watcher->afterStage(getStage(), state.getTopLevel());
    since = std::chrono::steady_clock::now();
    return success();
  });
}

void ReportOp::getEffects(Effects &effects) { modifiesPayload(effects); }

Outcome EvaluateOp::apply(TransformRewriter &rewriter, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) -> LogicalResult {
    if (!engine.options.evaluate)
      return emitOpError("needs a back end, and none is linked in");
    return engine.options.evaluate(llvm::to_vector(state.getPayloadOps(getTarget())), getScript(),
                                   engine.options, rewriter);
  });
}

namespace {
struct ScriptExtension : TransformDialectExtension<ScriptExtension> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ScriptExtension)
  using Base::Base;
  void init() {
    registerTransformOps<
#define GET_OP_LIST
#include "script/TransformOps.cpp.inc"
        >();
  }
};
} // namespace

void whittle::registerScriptOps(DialectRegistry &registry) {
  registry.addExtensions<ScriptExtension>();
}
