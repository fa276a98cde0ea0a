#include "rules/Match.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace whittle;
using llvm::formatv;

std::optional<Item> whittle::callNative(Site &site, Operation *call,
                                        MutableArrayRef<Item> arguments) {
  const Native &native = *site.rule.natives.lookup(call);
  for (auto [argument, kind] : llvm::zip(arguments, native.parameters)) {
    if (hasKind(argument, kind))
      continue;
    Item coerced = coerce(argument, kind);
    if (!hasKind(coerced, kind))
      return std::nullopt;
    argument = std::move(coerced);
  }
  return native.call(site, arguments);
}

std::string whittle::describeCall(Operation *call, ArrayRef<Item> arguments) {
  return call->getAttrOfType<StringAttr>("name").str() + "(" +
         llvm::join(llvm::map_to_vector(arguments, describe), ", ") + ")";
}

namespace {
class Matcher {
public:
  Matcher(Site &site, Bindings &bindings, Mismatch *why)
      : site(site), bindings(bindings), why(why) {}

  bool unify(Value variable, const Item &found);
  bool unifyOp(pdl::OperationOp pattern, Operation *op);
  bool run(ArrayRef<Step> steps);

private:
  bool unifyResult(Operation *pattern, const Values &found);
  template <typename Many, typename Range>
  bool unifyList(Operation *pattern, ValueRange variables, Range found, Attribute segments);
  bool call(const Step &step);
  bool search(const Step &step, ArrayRef<Step> rest);

  /// Builds the message only if someone is listening.
  bool fail(Operation *at, function_ref<std::string()> reason) {
    if (why)
      *why = {at->getLoc(), reason()};
    return false;
  }

  Site &site;
  Bindings &bindings;
  Mismatch *why;
};
} // namespace

bool Matcher::unify(Value variable, const Item &found) {
  Operation *pattern = variable.getDefiningOp();
  Item item = coerce(found, kindOf(variable.getType()));
  Item known = bindings.get(variable);
  if (!std::holds_alternative<std::monostate>(known))
    return known == item || fail(pattern, [&] {
             return formatv("wanted {0}, found {1}", describe(known), describe(found));
           });
  if (std::holds_alternative<std::monostate>(item))
    return fail(pattern, [&] { return formatv("wanted one, found {0}", describe(found)); });
  if (isa<pdl::ResultOp, pdl::ResultsOp>(pattern))
    return unifyResult(pattern, std::get<Values>(coerce(item, 'V')));

  bindings.set(variable, item);
  if (auto operation = dyn_cast<pdl::OperationOp>(pattern))
    return unifyOp(operation, std::get<Operation *>(item));
  if (isa<pdl::ApplyNativeConstraintOp>(pattern) || pattern->getNumOperands() == 0)
    return true;
  // What is left is a value or an attribute whose type is constrained.
  if (const auto *attr = std::get_if<Attribute>(&item)) {
    if (auto typed = dyn_cast<TypedAttr>(*attr))
      return unify(pattern->getOperand(0), typed.getType());
    return fail(pattern, [&] { return formatv("{0} has no type", describe(item)); });
  }
  Item values = coerce(item, 'V');
  return std::holds_alternative<Values>(values) &&
         unify(pattern->getOperand(0),
               Types(llvm::to_vector(ValueRange(std::get<Values>(values)).getTypes())));
}

bool Matcher::unifyResult(Operation *pattern, const Values &found) {
  Value parent = pattern->getOperand(0);
  Operation *definition = found.empty() ? nullptr : found.front().getDefiningOp();
  if (!definition)
    return fail(parent.getDefiningOp(), [&] {
      return formatv("wanted an op's result, found {0}, which no op defines", describe(found));
    });
  if (!unify(parent, definition))
    return false;
  Item results = bindings.get(pattern->getResult(0));
  return coerce(results, 'V') == Item(found) || fail(parent.getDefiningOp(), [&] {
           return formatv("wanted {0}, found {1}", describe(results), describe(found));
         });
}

/// Shares operands or result types among variables: by the op's segments if there is a variable
/// for each, or else one apiece, with a range taking what is left.
template <typename Many, typename Range>
bool Matcher::unifyList(Operation *pattern, ValueRange variables, Range found, Attribute segments) {
  // An op written as an operand, without its ODS, is a range to PDLL but means its one result.
  auto isOpen = [&](Value variable) {
    return llvm::isUpper(kindOf(variable.getType())) &&
           (variables.size() == 1 || !variable.getDefiningOp<pdl::ResultsOp>());
  };
  size_t open = llvm::count_if(variables, isOpen), fixed = variables.size() - open;
  SmallVector<size_t> sizes;
  auto groups = dyn_cast_or_null<DenseI32ArrayAttr>(segments);
  if (open > 0 && groups && size_t(groups.size()) == variables.size())
    sizes.assign(groups.asArrayRef().begin(), groups.asArrayRef().end());
  else if (open == 0 ? found.size() == fixed : open == 1 && found.size() >= fixed)
    for (Value variable : variables)
      sizes.push_back(isOpen(variable) ? found.size() - fixed : 1);
  else
    return fail(pattern, [&] {
      return formatv("{0} variables cannot share the {1} {2} found", variables.size(), found.size(),
                     std::is_same_v<Many, Values> ? "operands" : "results");
    });

  auto next = found.begin();
  for (auto [variable, size] : llvm::zip(variables, sizes)) {
    if (!unify(variable, Many(next, next + size)))
      return false;
    next += size;
  }
  return true;
}

/// Whether the list is one range that nothing constrains or reads, as PDLL makes for one left out.
static bool takesAny(OperandRange variables) {
  if (variables.size() != 1 || !variables[0].hasOneUse())
    return false;
  Operation *range = variables[0].getDefiningOp();
  auto types = dyn_cast<pdl::TypesOp>(range);
  return types ? !types.getConstantTypesAttr()
               : isa<pdl::OperandsOp>(range) && range->getNumOperands() == 0;
}

bool Matcher::unifyOp(pdl::OperationOp pattern, Operation *op) {
  if (StringAttr name = pattern.getOpNameAttr(); name && name != op->getName().getIdentifier())
    return fail(pattern, [&] {
      return formatv("wanted {0}, found {1}", name.getValue(), op->getName().getStringRef());
    });
  for (auto [key, variable] :
       llvm::zip(pattern.getAttributeValueNames(), pattern.getAttributeValues())) {
    StringRef name = cast<StringAttr>(key);
    Attribute attr = op->getAttr(name);
    if (!attr)
      return fail(pattern, [&] { return formatv("the op has no attribute '{0}'", name); });
    if (!unify(variable, attr))
      return false;
  }
  auto segments = [&](bool present, StringRef name) {
    return present ? op->getAttr(name) : Attribute();
  };
  OperandRange operands = pattern.getOperandValues(), types = pattern.getTypeValues();
  return (takesAny(operands) ||
          unifyList<Values>(pattern, operands, op->getOperands(),
                            segments(op->hasTrait<OpTrait::AttrSizedOperandSegments>(),
                                     "operandSegmentSizes"))) &&
         (takesAny(types) ||
          unifyList<Types>(
              pattern, types, TypeRange(op->getResultTypes()),
              segments(op->hasTrait<OpTrait::AttrSizedResultSegments>(), "resultSegmentSizes")));
}

bool Matcher::call(const Step &step) {
  Operation *constraint = step.op;
  SmallVector<Item, 4> arguments;
  for (auto [index, literal] : llvm::enumerate(step.literals))
    arguments.push_back(
        literal.index() ? literal : bindings.get(constraint->getOperand(index + step.bindsOp)));
  std::optional<Item> result = callNative(site, constraint, arguments);
  if (step.bindsOp && result && step.isNegated &&
      *result != bindings.get(constraint->getOperand(0)))
    result.reset();
  if (result.has_value() == step.isNegated)
    return fail(constraint, [&] {
      return describeCall(constraint, arguments) + (result ? " holds" : " does not hold");
    });
  if (!result)
    return true;
  if (step.bindsOp)
    return unify(constraint->getOperand(0), *result);
  return constraint->getNumResults() == 0 || unify(constraint->getResult(0), *result);
}

bool Matcher::search(const Step &step, ArrayRef<Step> rest) {
  Item through = coerce(bindings.get(step.through), 'V');
  const auto *values = std::get_if<Values>(&through);
  StringAttr name = cast<pdl::OperationOp>(step.op).getOpNameAttr();
  fail(step.op, [&] { return formatv("no such op uses {0}", describe(through)); });
  if (!values || values->empty())
    return false;
  for (Operation *user : values->front().getUsers()) {
    if (name && name != user->getName().getIdentifier())
      continue;
    size_t before = bindings.size();
    if (unify(step.op->getResult(0), user) && run(rest))
      return true;
    bindings.truncate(before);
  }
  return false;
}

bool Matcher::run(ArrayRef<Step> steps) {
  for (auto [index, step] : llvm::enumerate(steps)) {
    if (step.kind == Step::Kind::Users)
      return search(step, steps.drop_front(index + 1));
    if (step.kind == Step::Kind::Call) {
      if (!call(step))
        return false;
      continue;
    }
    if (!unify(step.op->getOperand(1), bindings.get(step.op->getOperand(0))))
      return false;
    bindings.set(step.op->getResult(0), step.op);
  }
  return true;
}

bool whittle::match(Site &site, Operation *op, Bindings &bindings, Mismatch *why) {
  Matcher matcher(site, bindings, why);
  bindings.set(site.rule.root, op);
  return matcher.unifyOp(site.rule.root, op) && matcher.run(site.rule.steps);
}
