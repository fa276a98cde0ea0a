// The transform ops that run a region of other transform ops.
#include "rules/Engine.h"
#include "script/TransformOps.h"

#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::transform;
using namespace whittle;
using namespace whittle::script;

static LogicalResult verifyBody(Region &body) {
  for (Operation &op : body.front())
    if (!isa<TransformOpInterface>(op))
      return op.emitOpError("is not a transform op");
  return success();
}

static LogicalResult runBody(Region &body, TransformState &state) {
  auto scope = state.make_region_scope(body);
  for (Operation &op : body.front())
    if (failed(state.applyTransform(cast<TransformOpInterface>(op)).checkAndReport()))
      return failure();
  return success();
}

Outcome WhenOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  bool holds = true;
  Outcome asked = withEngine(*this, state, [&](RuleEngine &engine) {
    for (StringRef condition : getConditions().getAsValueRange<StringAttr>()) {
      bool negated = condition.consume_front("!");
      std::optional<Numerics> mode = parseNumerics(condition);
      RuleLibrary &library = engine.library();
      if (condition == "profile")
        holds &= negated != bool(engine.options.params.count("profile_address"));
      else if (mode)
        holds &= negated != (*mode <= engine.options.numerics);
      else if (succeeded(library.declarations.checkFeature(condition, library.fileAt(getLoc()),
                                                           getLoc())))
        holds &= negated != engine.target.has(condition);
      else
        return failure();
    }
    return success();
  });
  if (!asked.succeeded() || !holds)
    return asked;
  auto scope = state.make_region_scope(getRegion());
  for (Operation &op : getRegion().front())
    if (Outcome result = state.applyTransform(cast<TransformOpInterface>(op)); !result.succeeded())
      return result;
  return Outcome::success();
}

LogicalResult WhenOp::verify() { return verifyBody(getRegion()); }
void WhenOp::getEffects(Effects &effects) { modifiesPayload(effects); }

Outcome PlainlyOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &) {
    llvm::SaveAndRestore plain(state.getExtension<EngineLink>()->isPlain, true);
    return runBody(getRegion(), state);
  });
}

LogicalResult PlainlyOp::verify() { return verifyBody(getRegion()); }
void PlainlyOp::getEffects(Effects &effects) { modifiesPayload(effects); }

Outcome OptionalOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    if (engine.options.requireStages || engine.options.maxRewrites)
      return runBody(getRegion(), state);
    SmallVector<std::pair<Operation *, OwningOpRef<Operation *>>> saved;
    for (Operation *target : state.getPayloadOps(getTarget()))
      saved.emplace_back(target, target->clone());

    // A mistake in the catalog, such as a file that does not load, stays an error.
    unsigned mistakes = engine.mistakes;
    std::vector<Diagnostic> errors;
    LogicalResult result = failure();
    {
      ScopedDiagnosticHandler hold(getContext(), [&](Diagnostic &problem) {
        bool isError = problem.getSeverity() == DiagnosticSeverity::Error;
        if (isError)
          errors.push_back(std::move(problem));
        return success(isError);
      });
      result = runBody(getRegion(), state);
    }
    if (succeeded(result) || errors.empty() || engine.mistakes != mistakes) {
      for (Diagnostic &error : errors)
        getContext()->getDiagEngine().emit(std::move(error));
      return result;
    }

    InFlightDiagnostic warning =
        mlir::emitWarning(errors.front().getLocation(), "compiling without");
    for (auto stage : getRegion().getOps<IncludeOp>())
      warning << " " << stage.getTarget();
    warning << ", so the code may be slow: " << errors.front().str();
    for (auto &[target, copy] : saved) {
      state.getExtension<EngineLink>()->forgetOpsInside(target);
      for (auto [region, before] : llvm::zip(target->getRegions(), copy.get()->getRegions()))
        region.takeBody(before);
    }
    return success();
  });
}

LogicalResult OptionalOp::verify() { return verifyBody(getRegion()); }

void OptionalOp::getEffects(Effects &effects) {
  onlyReadsHandle(getTargetMutable(), effects);
  modifiesPayload(effects);
}
