// Questions about the ops around an op, which a PDLL match cannot reach by operands alone.
#include "natives/Natives.h"

#include "rules/Engine.h"

using namespace mlir;
using namespace whittle;

bool whittle::passes(Site &site, Operation *op, Attribute test) {
  if (auto list = dyn_cast<ArrayAttr>(test))
    return llvm::any_of(list, [&](Attribute one) { return passes(site, op, one); });
  std::optional<StringRef> name = nameIn(test);
  if (!name)
    return misuse(site, "a test is an op's name, a predicate's, or a list of those");
  if (name->contains('.'))
    return op->getName().getStringRef() == *name;
  Rule *&predicate = site.rule.predicates[test];
  if (!predicate)
    predicate = site.engine.library().find(*name, site.rule.file, site.rule.pattern.getLoc());
  if (!predicate)
    site.engine.abandon();
  return predicate && site.engine.matches(*predicate, op);
}

/// The first op that passes, in `top` or nested in it.
static Operation *findIn(Site &site, Operation *top, Attribute test, bool includeTop) {
  Operation *found = nullptr;
  top->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if ((op == top && !includeTop) || !passes(site, op, test))
      return WalkResult::advance();
    found = op;
    return WalkResult::interrupt();
  });
  return found;
}

static int64_t countNested(Site &site, Operation *top, Attribute test) {
  int64_t count = 0;
  top->walk([&](Operation *op) { count += op != top && passes(site, op, test); });
  return count;
}

template <bool Forward>
static bool anySibling(Site &site, Operation *op, Attribute test) {
  while ((op = Forward ? op->getNextNode() : op->getPrevNode()))
    if (findIn(site, op, test, /*includeTop=*/true))
      return true;
  return false;
}

static Operation *enclosing(Site &site, Operation *op, Attribute test) {
  while ((op = op->getParentOp()) && !passes(site, op, test))
    continue;
  return op;
}

static Operation *findUser(Site &site, Value value, Attribute test) {
  auto found =
      llvm::find_if(value.getUsers(), [&](Operation *op) { return passes(site, op, test); });
  return found == value.user_end() ? nullptr : *found;
}

static bool anyUserThrough(Site &site, Value value, Attribute through, Attribute test) {
  SetVector<Operation *> users(value.user_begin(), value.user_end());
  for (size_t next = 0; next < users.size(); ++next) {
    Operation *op = users[next];
    if (passes(site, op, test))
      return true;
    if (passes(site, op, through))
      users.insert_range(op->getUsers());
  }
  return false;
}

static bool isInside(Value value, Operation *op) {
  return op->isAncestor(value.getParentBlock()->getParentOp());
}

/// Follows operands, and what regions use, no further back than where `source` is in scope.
static bool dependsOn(Site &, Values values, Value source) {
  DenseSet<Operation *> seen;
  while (!values.empty()) {
    Value value = values.pop_back_val();
    if (value == source)
      return true;
    if (!source.getParentRegion()->isAncestor(value.getParentRegion()))
      continue;
    if (Operation *op = value.getDefiningOp(); op && seen.insert(op).second)
      op->walk([&](Operation *nested) { llvm::append_range(values, nested->getOperands()); });
  }
  return false;
}

void whittle::addSurroundingsNatives(NativeTable &table) {
  table.query("Passes", passes);
  table.query("Outcome", [](Site &site, Operation *op, Attribute test) {
    return int64_t(passes(site, op, test));
  });
  table.query("BindEnclosing", enclosing);
  table.query("IsEnclosedBy", [](Site &site, Operation *op, Attribute test) {
    return enclosing(site, op, test) != nullptr;
  });
  table.query("BindNested", [](Site &site, Operation *op, Attribute test) {
    return findIn(site, op, test, /*includeTop=*/false);
  });
  table.query("AnyNested", [](Site &site, Operation *op, Attribute test) {
    return findIn(site, op, test, /*includeTop=*/false) != nullptr;
  });
  table.query("CountNested", countNested);
  table.query("AnyBefore", anySibling<false>);
  table.query("AnyAfter", anySibling<true>);
  table.query("BindUser", findUser);
  table.query("AnyUser", [](Site &site, Value value, Attribute test) {
    return findUser(site, value, test) != nullptr;
  });
  table.query("AnyUserThrough", anyUserThrough);
  table.query("AllUsers", [](Site &site, Value value, Attribute test) {
    return llvm::all_of(value.getUsers(), [&](Operation *op) { return passes(site, op, test); });
  });
  table.query("MadeBy", [](Site &site, Values values, Attribute test) {
    llvm::erase_if(values, [&](Value value) {
      return !value.getDefiningOp() || !passes(site, value.getDefiningOp(), test);
    });
    return values;
  });
  table.query("Slice", [](Site &, Values values, int64_t begin, int64_t end) {
    bool valid = 0 <= begin && begin <= end && end <= int64_t(values.size());
    return valid ? std::optional(Values(values.begin() + begin, values.begin() + end))
                 : std::nullopt;
  });
  table.query("Outside", [](Site &, Values values, Operation *op) {
    llvm::erase_if(values, [&](Value value) { return isInside(value, op); });
    return values;
  });
  table.query("DependsOn", dependsOn);
  table.query("CountUsers", [](Site &site, Value value, Attribute test) -> int64_t {
    return llvm::count_if(value.getUsers(), [&](Operation *op) { return passes(site, op, test); });
  });
  table.query("BindPrevious", [](Site &site, Operation *op, Attribute test) {
    while ((op = op->getPrevNode()) && !passes(site, op, test))
      continue;
    return op;
  });
}
