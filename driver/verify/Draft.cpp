#include "verify/Draft.h"

#include "verify/Meaning.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// How many ops deep a guard is followed behind a value.
constexpr unsigned maxDepth = 3;

StringRef verifier::formOf(OperationName op) {
  StringRef name = op.getStringRef(), dialect = op.getDialectNamespace();
  if (name == "vector.broadcast")
    return "r:e";
  if (dialect == "aievec")
    return name == "aievec.mac_elem"            ? "r:aar"
           : op.hasTrait<OpTrait::OneOperand>() ? "r:a"
                                                : "r:aa";
  if (dialect != "arith" && dialect != "math" && dialect != "index" && name != "vector.fma")
    return "";
  if (name.starts_with("arith.cmp") || name == "index.cmp")
    return "c:aa";
  if (name.starts_with("math.is"))
    return "c:a";
  if (name == "arith.select")
    return "r:crr";
  if (name.starts_with("arith.scaling"))
    return "r:ab";
  if (name == "math.fpowi")
    return "r:ra";
  if (op.hasInterface<CastOpInterface>())
    return "r:a";
  return op.hasTrait<OpTrait::ZeroOperands>()         ? "r:"
         : op.hasTrait<OpTrait::OneOperand>()         ? "r:r"
         : op.hasTrait<OpTrait::NOperands<2>::Impl>() ? "r:rr"
                                                      : "r:rrr";
}

bool verifier::canDraft(const Rule &rule) {
  return llvm::all_of(rule.pattern->getRegion(0).getOps<pdl::OperationOp>(),
                      [](pdl::OperationOp op) {
                        return !op.getOpName() || op.getOpName() == isOpName ||
                               op.getOpName() == "whittle.hidden" ||
                               !formOf(OperationName(*op.getOpName(), op.getContext())).empty();
                      });
}

static Type withElement(Type shape, Type element) {
  auto shaped = dyn_cast<ShapedType>(shape);
  return shaped ? shaped.clone(element) : element;
}

static Value attributeVariable(pdl::OperationOp pattern, StringRef name) {
  if (pattern)
    for (auto [key, variable] :
         llvm::zip(pattern.getAttributeValueNames(), pattern.getAttributeValues()))
      if (cast<StringAttr>(key) == name)
        return variable;
  return nullptr;
}

/// The variable that stands for one of `count` operands; null for one in a range.
static Value operandVariable(pdl::OperationOp pattern, size_t index, size_t count) {
  ValueRange all = pattern ? ValueRange(pattern.getOperandValues()) : ValueRange();
  if (all.size() == count)
    return all[index];
  size_t range =
      llvm::find_if(all, [](Value v) { return v.getDefiningOp<pdl::OperandsOp>(); }) - all.begin();
  if (range == all.size())
    return nullptr;
  return index < range                        ? all[index]
         : count - index < all.size() - range ? all[all.size() - (count - index)]
                                              : nullptr;
}

namespace {
/// Where in the program something is. Each use of a predicate has variables of its own.
struct Place {
  uint64_t path = 0, scope = 0;
  unsigned depth = 0;
  Place operator/(uint64_t step) const {
    return {(path + step + 1) * 0x9E3779B97F4A7C15 >> 1, scope, depth};
  }
};

class Drafter {
public:
  Drafter(const Vocabulary &vocabulary, const Choices &choices, unsigned marks,
          MLIRContext *context)
      : vocabulary(vocabulary), choices(choices), marks(marks), builder(context),
        loc(builder.getUnknownLoc()) {}
  Draft run(const Rule &rule);

private:
  unsigned pick(Place place, Slot::Kind kind, size_t size);
  Item &bound(Value variable, Place place) { return items[{variable, place.scope}]; }
  Type knownType(Value variable, Place place);
  Type pickType(Type like, Place place, const CastOpInterface::Concept *cast = nullptr);
  Value value(Value variable, Type type, Place place);
  Value freeValue(Type type, Place place);
  Attribute attribute(StringRef name, Value variable, Type type, Place place);
  Operation *build(pdl::OperationOp pattern, std::optional<OperationName> name, Type type,
                   Place place);

  const Vocabulary &vocabulary;
  const Choices &choices;
  unsigned marks;
  OpBuilder builder;
  Location loc;
  Draft result;
  Type shape;
  DenseMap<std::pair<Value, uint64_t>, Item> items;
};
} // namespace

unsigned Drafter::pick(Place place, Slot::Kind kind, size_t size) {
  uint64_t key = (place / (uint64_t(kind) + 100)).path;
  auto chosen = choices.find(key);
  result.slots.push_back({key, kind, unsigned(size)});
  return result.choices[key] = chosen == choices.end() ? 0 : chosen->second % size;
}

/// For the source of a cast to `like`, a type that cannot be one gives way to the next that can.
Type Drafter::pickType(Type like, Place place, const CastOpInterface::Concept *cast) {
  size_t count = vocabulary.elements.size(), first = pick(place, Slot::Kind::Type, count);
  for (size_t step = 0; cast && step < count; ++step) {
    Type source = withElement(like, vocabulary.elements[(first + step) % count]);
    if (!cast->areCastCompatible(source, like))
      continue;
    result.choices[result.slots.back().key] = (first + step) % count;
    return source;
  }
  return withElement(like, vocabulary.elements[first]);
}

/// The type that a literal, or what is built so far, forces on a variable; or null.
Type Drafter::knownType(Value variable, Place place) {
  if (!variable)
    return nullptr;
  Item item = bound(variable, place);
  if (std::holds_alternative<std::monostate>(item))
    item = Bindings().get(variable);
  if (Item type = coerce(item, 't'); std::holds_alternative<Type>(type))
    return std::get<Type>(type);
  if (const auto *known = std::get_if<Value>(&item))
    return known->getType();
  if (const auto *op = std::get_if<Operation *>(&item))
    return (*op)->getResult(0).getType();
  if (const auto *attr = std::get_if<Attribute>(&item))
    return isa<TypedAttr>(*attr) ? cast<TypedAttr>(*attr).getType() : nullptr;

  Operation *definition = variable.getDefiningOp();
  auto pattern = dyn_cast<pdl::OperationOp>(definition);
  if (!pattern)
    return definition->getNumOperands() == 1 && !isa<pdl::ApplyNativeConstraintOp>(definition)
               ? knownType(definition->getOperand(0), place)
               : nullptr;
  Type type = knownType(attributeVariable(pattern, "value"), place);
  if (!type && !pattern.getTypeValues().empty())
    type = knownType(pattern.getTypeValues().front(), place);
  StringRef form =
      pattern.getOpName() ? formOf(OperationName(*pattern.getOpName(), loc.getContext())) : "";
  for (auto [index, letter] : llvm::enumerate(form.substr(2)))
    if (!type && letter == 'r')
      type = knownType(operandVariable(pattern, index, form.size() - 2), place);
  return type;
}

Value Drafter::freeValue(Type type, Place place) {
  enum Origin : uint8_t { Argument, Constant, Earlier, FirstOp };
  size_t ops = place.depth < maxDepth ? vocabulary.namedOps.size() + vocabulary.patterns.size() : 0;
  unsigned origin = pick(place, Slot::Kind::Origin, FirstOp + ops);
  Block *block = builder.getBlock();
  if (origin == Earlier)
    for (Value argument : llvm::reverse(block->getArguments()))
      if (argument.getType() == type)
        return argument;
  if (origin == Argument || origin == Earlier)
    return block->addArgument(type, loc);

  Place inner = place / origin;
  inner = {inner.path, inner.path, place.depth + 1};
  pdl::OperationOp pattern;
  std::optional<OperationName> name;
  if (origin == Constant)
    name.emplace("arith.constant", loc.getContext());
  else if (size_t index = origin - FirstOp; index < vocabulary.namedOps.size())
    name = vocabulary.namedOps[index];
  else
    pattern = cast<pdl::OperationOp>(vocabulary.patterns[index - vocabulary.namedOps.size()]);
  Operation *op = build(pattern, name, type, inner);
  return op ? op->getResult(0) : Value(block->addArgument(type, loc));
}

Value Drafter::value(Value variable, Type type, Place place) {
  if (!variable)
    return freeValue(type, place);
  Operation *definition = variable.getDefiningOp();
  if (isa<pdl::ResultOp, pdl::ResultsOp>(definition)) {
    auto index = definition->getAttrOfType<IntegerAttr>("index");
    unsigned number = index ? index.getInt() : 0;
    Operation *op = build(definition->getOperand(0).getDefiningOp<pdl::OperationOp>(), std::nullopt,
                          number == 0 ? type : nullptr, place);
    if (op && number < op->getNumResults())
      return op->getResult(number);
    return ++result.faults, builder.getBlock()->addArgument(type, loc);
  }
  if (!std::holds_alternative<Value>(bound(variable, place))) {
    Value made = freeValue(type, place);
    bound(variable, place) = made;
    if (auto operand = dyn_cast<pdl::OperandOp>(definition); operand && operand.getValueType())
      bound(operand.getValueType(), place) = type;
  }
  return std::get<Value>(bound(variable, place));
}

Attribute Drafter::attribute(StringRef name, Value variable, Type type, Place place) {
  if (variable)
    for (const Item &known : {bound(variable, place), Bindings().get(variable)})
      if (const auto *attr = std::get_if<Attribute>(&known))
        return *attr;
  Attribute attr;
  if (name == "value") {
    Type element = getElementTypeOrSelf(type);
    // Bits that no literal is likely to have mark a constant that stands for all.
    unsigned width = *widthOf(type);
    bool isUnknown = vocabulary.isBlind() && width >= 4;
    APInt mark =
        APInt(width, 0x5B1A3C9679D2E487 >> (64 - width)) + (marks * 4 + result.unknowns.size());
    TypedAttr scalar = !isUnknown ? vocabulary.constant(element, pick(place, Slot::Kind::Constant,
                                                                      vocabulary.constantCount()))
                       : formatOf(type)
                           ? TypedAttr(FloatAttr::get(
                                 element, APFloat(APFloat::EnumToSemantics(*formatOf(type)), mark)))
                           : IntegerAttr::get(element, mark);
    attr = element == type ? Attribute(scalar)
                           : DenseElementsAttr::get(cast<ShapedType>(type), Attribute(scalar));
    if (unsigned way = isUnknown || laneCount(type) < 2U ? 0 : pick(place, Slot::Kind::Lanes, 7)) {
      // The first lane, the last, or all but the first, become 0 or 3; or else 1.
      TypedAttr other = vocabulary.constant(element, way % 2 ? 0 : formatOf(type) ? 6 : 4);
      other = other == scalar ? vocabulary.constant(element, 1) : other;
      SmallVector<Attribute> lanes(*laneCount(type), way > 4 ? other : scalar);
      (way > 2 ? lanes.front() : lanes.back()) = way > 4 ? scalar : other;
      attr = DenseElementsAttr::get(cast<ShapedType>(type), lanes);
      result.hasUnequalLanes |= other != scalar;
    }
    if (isUnknown)
      result.unknowns.push_back(cast<TypedAttr>(attr));
    else
      result.picked.emplace_back(place.path, scalar);
  } else if (auto known = vocabulary.attributes.find(name); known != vocabulary.attributes.end()) {
    bool isMode = llvm::is_contained({"predicate", "pred", "roundingmode", "fmsub"}, name);
    attr = known->second[pick(place, isMode ? Slot::Kind::Mode : Slot::Kind::Flags,
                              known->second.size())];
  }
  if (variable && attr)
    bound(variable, place) = attr;
  return attr;
}

/// Builds an op from a pattern or a name. `type` is the result's, if that is known.
Operation *Drafter::build(pdl::OperationOp pattern, std::optional<OperationName> name, Type type,
                          Place place) {
  if (pattern && std::holds_alternative<Operation *>(bound(pattern, place)))
    return std::get<Operation *>(bound(pattern, place));
  if (pattern && pattern.getOpName())
    name.emplace(*pattern.getOpName(), loc.getContext());
  bool isHidden = name && name->getStringRef() == "whittle.hidden";
  if (!name || isHidden)
    name = vocabulary.ops[pick(place, Slot::Kind::Name, vocabulary.ops.size())];
  StringRef form = formOf(*name);
  if (!type && pattern)
    type = knownType(pattern, place);
  if (!type && !form.empty())
    type = form[0] == 'c' ? shape : pickType(shape, place);
  if (form.empty() || !laneCount(type) || (isHidden && form == "r:"))
    return ++result.faults, nullptr;
  if (pattern && !pattern.getTypeValues().empty())
    bound(pattern.getTypeValues().front(), place) = type;

  OperationState state(loc, *name, {}, type);
  Type bit = withElement(type, builder.getI1Type());
  if (!name->hasTrait<OpTrait::OneResult>())
    state.addTypes(name->getStringRef() == "arith.addui_extended" ? bit : type);
  form = form.substr(2);
  std::map<char, Type> types = {{'r', type}, {'c', bit}, {'e', getElementTypeOrSelf(type)}};
  for (auto [index, letter] : llvm::enumerate(form))
    if (!types[letter])
      types[letter] = knownType(operandVariable(pattern, index, form.size()), place);
  for (auto [index, letter] : llvm::enumerate(form)) {
    if (!types[letter])
      types[letter] = pickType(type, place / letter,
                               form == "a" ? name->getInterface<CastOpInterface>() : nullptr);
    if (!laneCount(types[letter]))
      return ++result.faults, nullptr;
    state.addOperands(
        value(operandVariable(pattern, index, form.size()), types[letter], place / index));
  }
  for (StringAttr key : name->getAttributeNames())
    if (Attribute attr = attribute(key, attributeVariable(pattern, key), type,
                                   place / (key.size() + form.size())))
      state.addAttribute(key, attr);
  if (failed(name->verifyInherentAttrs(state.attributes, [&] { return emitError(loc); })))
    return ++result.faults, nullptr;

  Operation *op = builder.create(state);
  result.faults += failed(name->verifyInvariants(op));
  if (isHidden) {
    state.name = OperationName("whittle.hidden", loc.getContext());
    state.addAttribute("hides", name->getIdentifier());
    op->erase();
    op = builder.create(state);
    result.faults += failed(state.name.verifyInvariants(op));
  }
  if (pattern)
    bound(pattern, place) = op;
  return op;
}

Draft Drafter::run(const Rule &rule) {
  result.function = func::FuncOp::create(loc, "main", builder.getFunctionType({}, {}));
  Block *block = result.function->addEntryBlock();
  builder.setInsertionPointToEnd(block);
  Place top;
  shape = vocabulary.shapes[pick(top / 0, Slot::Kind::Setting, vocabulary.shapes.size())];
  bool sharesAll = pick(top / 1, Slot::Kind::Setting, 2);
  result.root = build(rule.root, std::nullopt, nullptr, top / 2);
  for (auto [index, step] : llvm::enumerate(rule.steps))
    if (step.kind == Step::Kind::Users)
      build(cast<pdl::OperationOp>(step.op), std::nullopt, nullptr, top / (3 + index));
  if (result.faults > 0)
    return std::move(result);

  Values returned(result.root->getResults());
  for (Operation &op : *block)
    if (&op != result.root && (sharesAll || op.use_empty()))
      llvm::append_range(returned, op.getResults());
  func::ReturnOp::create(builder, loc, returned);
  result.function->setType(
      builder.getFunctionType(block->getArgumentTypes(), ValueRange(returned).getTypes()));
  return std::move(result);
}

Draft verifier::draft(const Rule &rule, const Vocabulary &vocabulary, const Choices &choices,
                      unsigned marks) {
  return Drafter(vocabulary, choices, marks, rule.pattern->getContext()).run(rule);
}
