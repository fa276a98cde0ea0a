#include "rules/Rewrite.h"

#include "rules/Engine.h"
#include "rules/Match.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;

namespace {
/// One firing. It listens to the builder, to learn which ops to verify and to show.
class Firing : public RewriterBase::ForwardingListener {
public:
  Firing(Site &site, Bindings &bindings)
      : ForwardingListener(site.builder.getListener()), site(site), bindings(bindings),
        outer(site.builder.getListener()) {
    site.builder.setListener(this);
  }
  ~Firing() override { site.builder.setListener(outer); }

  LogicalResult run();
  LogicalResult check();
  void printTouched(Operation *scope) const;

private:
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint from) override {
    touched.insert(op);
    erased.erase(op);
    ForwardingListener::notifyOperationInserted(op, from);
  }
  void notifyOperationModified(Operation *op) override {
    (isReplacing ? users : touched).insert(op);
    ForwardingListener::notifyOperationModified(op);
  }
  void notifyOperationErased(Operation *op) override {
    erased.insert(op);
    ForwardingListener::notifyOperationErased(op);
  }

  LogicalResult execute(Operation *statement);
  LogicalResult create(pdl::OperationOp pattern);
  LogicalResult inferTypes(pdl::OperationOp pattern, OperationState &state);
  LogicalResult replace(pdl::ReplaceOp statement);
  Operation *liveOp(Value variable) const;
  template <typename Many>
  FailureOr<Many> collect(ValueRange variables, SmallVectorImpl<int32_t> *sizes = nullptr) const;

  Site &site;
  Bindings &bindings;
  OpBuilder::Listener *outer;
  llvm::SetVector<Operation *> touched, users;
  DenseSet<Operation *> erased;
  /// Erased last, so that the rest of the rewrite may still look at them.
  llvm::SetVector<Operation *> doomed;
  bool isReplacing = false;
};
} // namespace

/// A new op may use what was made at the root, inside an op that is erased.
static bool isStillUsed(Operation *op) {
  auto isUsedOutside = [&](Value value) {
    return llvm::any_of(value.getUsers(), [&](Operation *user) { return !op->isAncestor(user); });
  };
  return op
      ->walk([&](Operation *inner) {
        bool isUsed = llvm::any_of(inner->getResults(), isUsedOutside);
        for (Region &region : inner->getRegions())
          for (Block &block : region)
            isUsed |= llvm::any_of(block.getArguments(), isUsedOutside);
        return isUsed ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

Operation *Firing::liveOp(Value variable) const {
  Operation *op = std::get<Operation *>(bindings.get(variable));
  if (erased.contains(op))
    return emitError(variable.getLoc()) << "this op is already erased", nullptr;
  return op;
}

template <typename Many>
FailureOr<Many> Firing::collect(ValueRange variables, SmallVectorImpl<int32_t> *sizes) const {
  Many all;
  for (Value variable : variables) {
    Item part = coerce(bindings.get(variable), std::is_same_v<Many, Values> ? 'V' : 'T');
    if (!std::holds_alternative<Many>(part))
      return emitError(variable.getLoc()) << "the op has no such result";
    llvm::append_range(all, std::get<Many>(part));
    if (sizes)
      sizes->push_back(int32_t(std::get<Many>(part).size()));
  }
  return all;
}

/// An op without stated result types has those of the op that it replaces, or infers its own.
LogicalResult Firing::inferTypes(pdl::OperationOp pattern, OperationState &state) {
  for (Operation *user : pattern->getUsers()) {
    auto statement = dyn_cast<pdl::ReplaceOp>(user);
    if (!statement || statement.getReplOperation() != pattern ||
        !bindings.has(statement.getOpValue()))
      continue;
    Operation *replaced = liveOp(statement.getOpValue());
    if (replaced)
      state.addTypes(replaced->getResultTypes());
    return success(replaced != nullptr);
  }
  auto *inference = state.name.getInterface<InferTypeOpInterface>();
  if (!inference)
    return success();
  // Inference reads properties, so it needs an op that has them.
  OwningOpRef<Operation *> draft = Operation::create(state);
  return inference->inferReturnTypes(state.getContext(), state.location, state.operands,
                                     draft->getRawDictionaryAttrs(), draft->getPropertiesStorage(),
                                     draft->getRegions(), state.types);
}

LogicalResult Firing::create(pdl::OperationOp pattern) {
  SmallVector<int32_t> segments;
  FailureOr<Values> operands = collect<Values>(pattern.getOperandValues(), &segments);
  FailureOr<Types> types = collect<Types>(pattern.getTypeValues());
  if (failed(operands) || failed(types))
    return failure();
  NamedAttrList attributes;
  for (auto [name, variable] :
       llvm::zip(pattern.getAttributeValueNames(), pattern.getAttributeValues())) {
    // The type `none` stands for an attribute that is left out.
    Attribute attr = std::get<Attribute>(bindings.get(variable));
    if (attr != TypeAttr::get(site.builder.getNoneType()))
      attributes.set(cast<StringAttr>(name), attr);
  }

  StringRef name = pattern.getOpName().value_or("");
  if (name.consume_front(templatePrefix)) {
    FailureOr<Values> results = site.engine.templates().expand(
        site, {name, *operands, attributes.getDictionary(pattern.getContext()), *types});
    if (failed(results))
      return failure();
    // A cast that changes nothing stands for the template's results; folding removes it.
    Operation *carrier = UnrealizedConversionCastOp::create(
        site.builder, site.loc, ValueRange(*results).getTypes(), *results);
    bindings.set(pattern, carrier);
    for (Operation *user : pattern->getUsers()) {
      auto index = user->getAttrOfType<IntegerAttr>("index");
      if (isa<pdl::ResultsOp>(user) && !index)
        bindings.set(user->getResult(0), *results);
      else if (isa<pdl::ResultOp>(user) && size_t(index.getInt()) < results->size())
        bindings.set(user->getResult(0), (*results)[index.getInt()]);
    }
    doomed.insert(carrier);
    return success();
  }

  OperationState state(site.loc, name, *operands, *types, attributes);
  if (state.name.hasTrait<OpTrait::AttrSizedOperandSegments>() &&
      !attributes.get("operandSegmentSizes"))
    state.addAttribute("operandSegmentSizes", site.builder.getDenseI32ArrayAttr(segments));
  if (failed(state.name.verifyInherentAttrs(state.attributes,
                                            [&] { return emitError(pattern.getLoc()); })))
    return failure();
  if (pattern.getTypeValues().empty() && failed(inferTypes(pattern, state)))
    return emitError(pattern.getLoc()) << "cannot infer the result types of " << name;
  Operation *op = site.builder.create(state);
  bindings.set(pattern, op);
  // Checked at once, since natives trust the ops that they are given.
  return op->getName().verifyInvariants(op);
}

LogicalResult Firing::replace(pdl::ReplaceOp statement) {
  Operation *op = liveOp(statement.getOpValue());
  FailureOr<Values> values = collect<Values>(statement.getReplValues());
  if (!op || failed(values))
    return failure();
  if (Value variable = statement.getReplOperation()) {
    Operation *with = liveOp(variable);
    if (!with)
      return failure();
    bool isCarrier = isa<UnrealizedConversionCastOp>(with) && doomed.contains(with);
    values = isCarrier ? Values(with->getOperands()) : Values(with->getResults());
  }
  if (op->getResultTypes() != TypeRange(ValueRange(*values)))
    return emitError(statement.getLoc())
           << op->getName() << " has the result types (" << op->getResultTypes()
           << "), but is replaced by (" << ValueRange(*values).getTypes() << ")";
  // A new op that reads the old one would come to read its own result.
  SetVector<Value> sources(llvm::from_range, *values);
  for (size_t next = 0; next < sources.size(); ++next) {
    Operation *source = sources[next].getDefiningOp();
    if (source == op)
      return emitError(statement.getLoc())
             << op->getName() << " is replaced by itself, or by a value that comes of it";
    if (touched.contains(source))
      sources.insert_range(source->getOperands());
  }
  isReplacing = true;
  site.builder.replaceAllOpUsesWith(op, *values);
  isReplacing = false;
  doomed.insert(op);
  return success();
}

LogicalResult Firing::execute(Operation *statement) {
  if (auto pattern = dyn_cast<pdl::OperationOp>(statement))
    return create(pattern);
  if (auto replacement = dyn_cast<pdl::ReplaceOp>(statement))
    return replace(replacement);
  if (auto erasure = dyn_cast<pdl::EraseOp>(statement)) {
    Operation *op = liveOp(erasure.getOpValue());
    if (op)
      doomed.insert(op);
    return success(op != nullptr);
  }
  if (!isa<pdl::ApplyNativeRewriteOp>(statement))
    return success(); // Literals, results and ranges are worked out where they are used.
  SmallVector<Item> arguments;
  for (Value argument : statement->getOperands())
    arguments.push_back(bindings.get(argument));
  std::optional<Item> result = callNative(site, statement, arguments);
  if (!result)
    return emitError(statement->getLoc()) << describeCall(statement, arguments) << " failed";
  if (statement->getNumResults() == 1)
    bindings.set(statement->getResult(0), *result);
  return success();
}

LogicalResult Firing::run() {
  for (Operation &statement : site.rule.pattern.getRewriter().getBodyRegion().getOps())
    if (failed(execute(&statement)))
      return failure();
  site.builder.clearInsertionPoint();
  // Users go first, whatever order the rule named them in.
  auto isDone = [&](Operation *op) {
    if (!erased.contains(op) && !isStillUsed(op))
      site.builder.eraseOp(op);
    return erased.contains(op);
  };
  while (doomed.remove_if(isDone))
    continue;
  if (!doomed.empty())
    return doomed.front()->emitOpError(
        "is erased, but its results are still used, or values inside it");
  return success();
}

LogicalResult Firing::check() {
  for (Operation *op : llvm::concat<Operation *const>(touched, users))
    if (!erased.contains(op) && failed(op->getName().verifyInvariants(op)))
      return failure();
  return success();
}

static void printLines(Operation *op, StringRef mark, AsmState &state) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, state);
  for (StringRef line : llvm::split(StringRef(text).rtrim(), '\n'))
    llvm::errs() << mark << line << "\n";
}

static OpPrintingFlags traceFlags() {
  return OpPrintingFlags().elideLargeElementsAttrs().assumeVerified();
}

void Firing::printTouched(Operation *scope) const {
  AsmState state(scope, traceFlags());
  bool any = false;
  for (Operation *op : touched) {
    if (erased.contains(op) || touched.contains(op->getParentOp()))
      continue;
    printLines(op, "+ ", state);
    any = true;
  }
  // A rule that only forwards a value shows in the ops that now use it.
  for (Operation *op : users)
    if (!any && !erased.contains(op))
      printLines(op, "+ ", state);
}

LogicalResult whittle::rewrite(Site &site, Operation *root, Bindings &bindings, bool trace) {
  Operation *scope = root->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  if (trace) {
    llvm::errs() << "@@ " << site.rule.name << " (" << site.rule.where() << ") at "
                 << root->getLoc() << "\n";
    AsmState state(scope, traceFlags());
    printLines(root, "- ", state);
  }

  std::optional<Diagnostic> cause;
  Firing firing(site, bindings);
  {
    ScopedDiagnosticHandler hold(root->getContext(), [&](Diagnostic &problem) {
      if (!cause && problem.getSeverity() == DiagnosticSeverity::Error)
        cause.emplace(problem.getLocation(), DiagnosticSeverity::Note) << problem.str();
    });
    site.builder.setInsertionPoint(root);
    if (succeeded(firing.run()) && succeeded(firing.check())) {
      if (trace)
        firing.printTouched(scope);
      return success();
    }
  }
  InFlightDiagnostic blame = emitError(site.loc) << "rule '" << site.rule.name << "' ("
                                                 << site.rule.where() << ") built invalid IR";
  if (cause) {
    blame << ": " << cause->str();
    if (cause->getLocation() != site.loc)
      blame.attachNote(cause->getLocation()) << "while it ran this";
  }
  return blame;
}
