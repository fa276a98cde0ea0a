// The transform ops that keep track of kernels, and of the marks on their loops.
#include "rules/Engine.h"
#include "script/TransformOps.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::transform;
using namespace whittle;
using namespace whittle::script;

Outcome NameOp::apply(TransformRewriter &rewriter, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    for (Operation *kernel : state.getPayloadOps(getTarget())) {
      NamedAttrList tags = tagsOf(kernel->getLoc());
      if (!tags.get(opTag) || !isa<linalg::GenericOp>(kernel))
        tags.set(opTag, kernel->getName().getIdentifier());
      if (engine.options.reportKernels) {
        engine.kernels.push_back({kernel->getLoc(), nameIn(tags.get(opTag)).value_or("").str(),
                                  llvm::to_vector(kernel->getOperandTypes())});
        tags.set(idTag, rewriter.getI64IntegerAttr(int64_t(engine.kernels.size())));
      }
      setTags(kernel, tags);
    }
    return success();
  });
}

Outcome PlanOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) -> LogicalResult {
    for (NamedAttribute size : getSizes().value_or(DictionaryAttr::get(getContext()))) {
      if (!engine.parameter(size.getName(), getLoc()))
        return failure();
      auto number = dyn_cast<IntegerAttr>(size.getValue());
      auto [least, most] = engine.ranges.try_emplace(size.getName(), 0, INT32_MAX).first->second;
      if (!number || !number.getType().isInteger(64) || number.getInt() < least ||
          number.getInt() > most)
        return emitError() << "the parameter " << size.getName() << " must be an integer from "
                           << least << " to " << most;
    }
    for (Operation *kernel : state.getPayloadOps(getTarget())) {
      if (!isa<linalg::LinalgOp>(kernel))
        return emitError() << "only a linalg loop nest has a plan, and not " << kernel->getName();
      NamedAttrList tags = tagsOf(kernel->getLoc());
      for (NamedAttribute wish : getOperation()->getAttrs())
        tags.set(wish.getName(), wish.getValue());
      setTags(kernel, tags);
    }
    return success();
  });
}

Outcome ObserveOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    if (!engine.options.reportKernels)
      return success();
    for (StringRef file : getFiles().getAsValueRange<StringAttr>()) {
      auto patterns = engine.library().patternsIn(file, getLoc());
      if (failed(patterns))
        return ++engine.mistakes, failure();
      for (Operation *target : state.getPayloadOps(getTarget()))
        target->walk<WalkOrder::PreOrder>([&](Operation *op) {
          for (Rule *pattern : *patterns)
            engine.matches(*pattern, op);
        });
    }
    return failure(engine.takeAbandoned());
  });
}

/// Calls `visit` for each declared mark inside the targets.
static LogicalResult
forEachMark(Value targets, TransformState &state, RuleEngine &engine,
            function_ref<void(Operation *, NamedAttribute, const Mark &)> visit) {
  Declarations &declarations = engine.library().declarations;
  if (failed(declarations.load(engine.library().catalog, *targets.getContext())))
    return failure();
  for (Operation *target : state.getPayloadOps(targets))
    target->walk([&](Operation *op) {
      for (NamedAttribute attribute : op->getDiscardableAttrDictionary())
        if (const Mark *mark = declarations.mark(attribute.getName()); mark && mark->standsOn(op))
          visit(op, attribute, *mark);
    });
  return success();
}

Outcome DropMarksOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    return forEachMark(getTarget(), state, engine,
                       [](Operation *op, NamedAttribute attribute, const Mark &) {
                         // No user's attribute has our dialect's prefix.
                         if (!attribute.getName().getValue().contains('.'))
                           op->removeDiscardableAttr(attribute.getName());
                       });
  });
}

Outcome EndStageOp::apply(TransformRewriter &, TransformResults &, TransformState &state) {
  return withEngine(*this, state, [&](RuleEngine &engine) {
    // Whoever has changed the rules may have meant to.
    bool isFatal = !engine.library().catalog.isChanged() && engine.options.disabled.empty(),
         ok = true;
    auto complain = [&](Operation *op, const Twine &what) {
      ok = !isFatal;
      (isFatal ? mlir::emitError(op->getLoc()) : mlir::emitWarning(op->getLoc()))
          << "@" << getStage() << " has left '" << op->getName() << "'" << what.str();
    };
    auto found = findMatches(getRules(), getTarget(), getLoc(), state, engine);
    if (failed(found))
      return failure();
    if (!found->empty())
      complain(found->front(), ", against its postcondition");
    return success(
        succeeded(forEachMark(getTarget(), state, engine,
                              [&](Operation *op, NamedAttribute attribute, const Mark &mark) {
                                if (mark.until != getStage())
                                  return;
                                if (!mark.admits(attribute.getValue()))
                                  complain(op, " with a mark '" + attribute.getName().getValue() +
                                                   "' that is no " + mark.type);
                                op->removeDiscardableAttr(attribute.getName());
                              })) &&
        ok);
  });
}
