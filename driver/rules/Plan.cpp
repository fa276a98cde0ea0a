// Orders a rule's match: the root first, then each guard as written, once its inputs are known.
#include "rules/Rule.h"

using namespace mlir;
using namespace whittle;

namespace {
class Planner {
public:
  explicit Planner(Rule &rule) : rule(rule) {}
  LogicalResult run();

private:
  bool isKnown(Value variable) const;
  void bind(Value variable);
  bool scheduleGuard(Operation *op);
  bool scheduleSearch(Operation *op);

  Rule &rule;
  DenseSet<Value> bound;
};
} // namespace

static bool isIs(Operation *op) {
  auto operation = dyn_cast<pdl::OperationOp>(op);
  return operation && operation.getOpName() == isOpName;
}

bool Planner::isKnown(Value variable) const {
  Operation *definition = variable.getDefiningOp();
  if (bound.contains(variable))
    return true;
  if (isa<pdl::AttributeOp, pdl::TypeOp, pdl::TypesOp>(definition))
    return !definition->getAttrDictionary().empty();
  return isa<pdl::ResultOp, pdl::ResultsOp, pdl::RangeOp>(definition) &&
         llvm::all_of(definition->getOperands(), [&](Value part) { return isKnown(part); });
}

/// Binding a variable binds all that describes it.
void Planner::bind(Value variable) {
  Operation *definition = variable.getDefiningOp();
  if (bound.insert(variable).second && !isa<pdl::ApplyNativeConstraintOp>(definition))
    for (Value part : definition->getOperands())
      bind(part);
}

bool Planner::scheduleGuard(Operation *op) {
  if (isIs(op)) {
    if (op->getNumOperands() < 2 || !isKnown(op->getOperand(0)))
      return false;
    rule.steps.push_back({Step::Kind::Is, op, {}});
    bind(op->getResult(0));
    return true;
  }
  auto call = dyn_cast<pdl::ApplyNativeConstraintOp>(op);
  if (!call)
    return false;
  bool bindsOp = rule.natives[op]->results == "o";
  if (!llvm::all_of(op->getOperands().drop_front(bindsOp), [&](Value v) { return isKnown(v); }))
    return false;
  auto literals = llvm::map_to_vector<0>(op->getOperands().drop_front(bindsOp),
                                         [](Value argument) { return Bindings().get(argument); });
  rule.steps.push_back({Step::Kind::Call, op, {}, bindsOp, call.getIsNegated(), literals});
  if (bindsOp && !call.getIsNegated())
    bind(op->getOperand(0));
  bound.insert_range(op->getResults());
  return true;
}

bool Planner::scheduleSearch(Operation *op) {
  auto operation = dyn_cast<pdl::OperationOp>(op);
  if (!operation || isIs(op))
    return false;
  for (Value operand : operation.getOperandValues()) {
    if (!isKnown(operand))
      continue;
    rule.steps.push_back({Step::Kind::Users, op, operand});
    bind(operation);
    return true;
  }
  return false;
}

LogicalResult Planner::run() {
  pdl::RewriteOp rewrite = rule.pattern.getRewriter();
  if (rewrite.getRoot())
    rule.root = rewrite.getRoot().getDefiningOp<pdl::OperationOp>();
  if (!rule.root || rewrite.getName())
    return emitError(rule.pattern.getLoc()) << "a rule must rewrite an op that it matches";
  if (rule.root.getOpName())
    rule.rootName = OperationName(*rule.root.getOpName(), rule.root.getContext());
  bind(rule.root);

  Block &body = rule.pattern.getBodyRegion().front();
  SmallVector<Operation *> pending;
  for (Operation &op : body)
    if (isa<pdl::ApplyNativeConstraintOp, pdl::OperationOp>(op))
      pending.push_back(&op);
  while (true) {
    llvm::erase_if(pending, [&](Operation *op) {
      return isa<pdl::OperationOp>(op) && bound.contains(op->getResult(0));
    });
    auto *next = llvm::find_if(pending, [&](Operation *op) { return scheduleGuard(op); });
    if (next == pending.end())
      next = llvm::find_if(pending, [&](Operation *op) { return scheduleSearch(op); });
    if (next == pending.end())
      break;
    pending.erase(next);
  }

  for (Operation &op : body)
    for (Value variable : op.getResults())
      if (!isKnown(variable))
        return emitError(op.getLoc())
               << "in rule '" << rule.name << "', nothing that the root leads to binds this";
  if (!pending.empty())
    return emitError(pending.front()->getLoc()) << "this constraint's arguments are never bound";
  return success();
}

LogicalResult whittle::plan(Rule &rule) { return Planner(rule).run(); }
