#include "verify/Vocabulary.h"

#include "rules/Engine.h"
#include "verify/Meaning.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Index/IR/IndexAttrs.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned usualConstants = 33;
constexpr int64_t longestVector = 128;

constexpr StringLiteral typeNatives = "Needs TypeOf Element SameType Width IsKind Uses";
/// These take values or ops, but never read the number in a constant behind them.
constexpr StringLiteral shallowNatives =
    "AllUsers AnyUser AttrOf AttrOr BindOwner Captured DialectOf HasAttr HasFastMath HasTrait "
    "Holds Length MadeBy NameOf Nth Operands Passes PlacesOf Rebuild RemoveAttr Results Same "
    "SetAttr Shape Size WithElement ConstantLike";
constexpr StringLiteral regionNatives =
    "AnyNested BindEnclosing BindParent BodyArguments CountNested InsOf IsEnclosedBy Yielded";

constexpr StringLiteral commonStructuredOps =
    "arith.addi arith.mulf tensor.extract tensor.insert tensor.extract_slice tensor.insert_slice "
    "tensor.cast "
    "tensor.collapse_shape tensor.expand_shape tensor.pad tensor.empty memref.load memref.store "
    "memref.subview memref.copy "
    "vector.broadcast vector.shuffle vector.extract vector.insert vector.transpose "
    "vector.reduction vector.load "
    "vector.store vector.transfer_read vector.transfer_write linalg.generic linalg.fill "
    "linalg.copy linalg.transpose "
    "linalg.broadcast linalg.reduce linalg.matmul linalg.add scf.for scf.if";

static bool isArithmetic(OperationName op) {
  return op.getDialectNamespace() == "arith" || op.getDialectNamespace() == "math";
}

void verifier::loadDialects(MLIRContext &context) {
  for (StringRef dialect : {"arith", "math", "index", "vector", "func", "whittle", "tensor",
                            "memref", "linalg", "scf", "affine", "bufferization"})
    context.getOrLoadDialect(dialect);
}

Vocabulary::Vocabulary(const Rule &rule, RuleEngine &engine) : context(rule.pattern->getContext()) {
  loadDialects(*context);
  for (StringRef name :
       {"f32",      "i32",       "f64",    "i64",    "bf16",       "f16",        "i8",
        "i16",      "i1",        "i4",     "index",  "tf32",       "f8E4M3FN",   "f8E5M2",
        "f4E2M1FN", "f8E8M0FNU", "f8E4M3", "f8E3M4", "f8E4M3FNUZ", "f8E5M2FNUZ", "f8E4M3B11FNUZ",
        "f6E2M3FN", "f6E3M2FN",  "i2"})
    elements.insert(parseType(name, context));
  Type bit = IntegerType::get(context, 1);
  shapes.insert(bit);
  for (int64_t length : {4, 8, 16, 32, 64, 3})
    addShape(length);
  addShape({2, 4});
  shapes.insert(RankedTensorType::get({3}, bit));

  auto add = [&](StringRef name, Attribute value) { attributes[name].insert(value); };
  for (StringRef optional : {"fastmath", "overflowFlags", "roundingmode", "isExact", "fmsub"})
    add(optional, nullptr);
  for (StringRef flags : {"none", "fast", "nnan", "ninf", "nsz", "contract", "reassoc", "arcp",
                          "afn", "nnan,ninf", "nnan,nsz", "nnan,ninf,nsz", "reassoc,nsz"})
    add("fastmath", parseAttribute(("#arith.fastmath<" + flags + ">").str(), context));
  for (StringRef flags : {"nsw", "nuw", "nsw, nuw"})
    add("overflowFlags", parseAttribute(("#arith.overflow<" + flags + ">").str(), context));
  for (StringRef flag : {"isExact", "fmsub"})
    add(flag, UnitAttr::get(context));
  for (unsigned mode = 0; mode <= arith::getMaxEnumValForRoundingMode(); ++mode)
    add("roundingmode", arith::RoundingModeAttr::get(context, arith::RoundingMode(mode)));
  for (unsigned test = 0; test <= arith::getMaxEnumValForCmpFPredicate(); ++test)
    add("predicate", Builder(context).getI64IntegerAttr(test));
  for (unsigned test = 0; test <= index::getMaxEnumValForIndexCmpPredicate(); ++test)
    add("pred", index::IndexCmpPredicateAttr::get(context, index::IndexCmpPredicate(test)));

  ruleNames = engine.library().knownNames();
  gather(rule, engine);
  // A bound on a width may be off by one.
  for (int64_t limit : limits)
    for (int64_t width : {limit - 1, limit, limit + 1})
      if (readsWidth && width > 8 && width <= 64)
        elements.insert(IntegerType::get(context, width));
  for (StringRef name : llvm::split(commonStructuredOps, ' '))
    structuredOps.emplace_back(name, context);
  ops = namedOps;
  for (Operation *pattern : patterns)
    if (std::optional<StringRef> name = cast<pdl::OperationOp>(pattern).getOpName())
      ops.insert(OperationName(*name, context));
  namesArithmetic = llvm::any_of(ops, [](OperationName op) {
    return llvm::is_contained({"arith", "math", "index", "aievec"}, op.getDialectNamespace());
  });
  ops.remove_if([&](OperationName op) { return !namedOps.contains(op) && !isArithmetic(op); });
  // The context's own order depends on which dialects other rules have loaded.
  auto all = llvm::filter_to_vector(context->getRegisteredOperations(), isArithmetic);
  llvm::sort(all, [](auto a, auto b) { return a.getStringRef() < b.getStringRef(); });
  ops.insert_range(all);
}

void Vocabulary::addShape(ArrayRef<int64_t> sizes) {
  shapes.insert(VectorType::get(sizes, IntegerType::get(context, 1)));
}

void Vocabulary::gather(Attribute literal, const Rule &rule, RuleEngine &engine) {
  // A constant's type must be that of the ops around it.
  if (isa<FloatAttr, DenseElementsAttr>(literal) ||
      (isa<IntegerAttr>(literal) && !cast<TypedAttr>(literal).getType().isInteger(64)))
    if (Type type = cast<TypedAttr>(literal).getType(); widthOf(type))
      ownElements.push_back(getElementTypeOrSelf(type)), llvm::append_range(lengths, shapeOf(type));
  if (auto list = dyn_cast<ArrayAttr>(literal)) {
    for (Attribute item : list)
      gather(item, rule, engine);
  } else if (auto splat = dyn_cast<SplatElementsAttr>(literal)) {
    gather(splat.getSplatValue<Attribute>(), rule, engine);
  } else if (auto integer = dyn_cast<IntegerAttr>(literal)) {
    int64_t value = integer.getValue().trySExtValue().value_or(0);
    for (uint64_t step : {0, 1, -1})
      numbers.insert(Builder(context).getI64IntegerAttr(int64_t(value + step)));
    if (value > 2 && value < 1 << 20)
      numbers.insert(Builder(context).getI64IntegerAttr(value * 3));
    if (value > 0 && value <= longestVector)
      addShape(value), llvm::append_values(lengths, value, value + 1);
  } else if (isa<FloatAttr>(literal)) {
    numbers.insert(literal);
  } else if (isa<arith::FastMathFlagsAttr>(literal)) {
    attributes["fastmath"].insert(literal);
  } else if (auto type = dyn_cast<TypeAttr>(literal); type && laneCount(type.getValue())) {
    elements.insert(ownElements.emplace_back(getElementTypeOrSelf(type.getValue())));
    if (auto shaped = dyn_cast<ShapedType>(type.getValue()))
      shapes.insert(shaped.clone(IntegerType::get(context, 1))),
          llvm::append_range(lengths, shaped.getShape());
  } else if (std::optional<StringRef> name = nameIn(literal)) {
    if (auto op = RegisteredOperationName::lookup(*name, context))
      namedOps.insert(*op);
    bindsConstant |= *name == "value";
    bool isRule = llvm::binary_search(ruleNames, *name);
    Rule *predicate =
        isRule ? engine.library().find(*name, rule.file, rule.pattern->getLoc()) : nullptr;
    if (predicate && !visited.contains(predicate)) {
      patterns.insert(predicate->root);
      gather(*predicate, engine);
    }
  }
}

void Vocabulary::gather(const Rule &rule, RuleEngine &engine) {
  visited.insert(&rule);
  for (Operation &op : rule.pattern->getRegion(0).getOps()) {
    if (isa<pdl::AttributeOp, pdl::TypeOp, pdl::TypesOp>(op))
      for (NamedAttribute literal : op.getAttrDictionary())
        gather(literal.getValue(), rule, engine);
    if (auto pattern = dyn_cast<pdl::OperationOp>(op); pattern && pattern.getOpName() != isOpName)
      patterns.insert(pattern);
  }
  rule.pattern->walk([&](Operation *op) { study(op, rule); });
}

void Vocabulary::study(Operation *op, const Rule &rule) {
  if (auto pattern = dyn_cast<pdl::OperationOp>(op)) {
    StringRef name = pattern.getOpName().value_or("");
    computesOnAttributes |= name.starts_with(templatePrefix);
    for (auto [key, variable] :
         llvm::zip(pattern.getAttributeValueNames(), pattern.getAttributeValues()))
      bindsConstant |= cast<StringAttr>(key) == "value" &&
                       std::holds_alternative<std::monostate>(Bindings().get(variable));
  }
  const Native *native = rule.natives.lookup(op);
  if (!native)
    return;
  auto isAmong = [name = op->getAttrOfType<StringAttr>("name")](StringRef names) {
    return llvm::any_of(llvm::split(names, ' '),
                        [&](StringRef one) { return one.equals_insensitive(name); });
  };
  asksAboutRegions |= isAmong(regionNatives);
  looksOutward |= isAmong("BindEnclosing BindParent IsEnclosedBy");
  readsWidth |= isAmong("Width");
  for (Value argument : op->getOperands())
    if (auto literal = argument.getDefiningOp<pdl::AttributeOp>(); literal && isAmong("Lt Le"))
      if (auto limit = dyn_cast_or_null<IntegerAttr>(literal.getValueAttr()))
        limits.push_back(limit.getValue().trySExtValue().value_or(0));
  if (isAmong(typeNatives))
    return;
  computesOnAttributes = true;
  bool takesOps = StringRef(native->parameters).find_first_of("vVo") != StringRef::npos;
  bool inspects = takesOps && !isAmong(shallowNatives);
  inspectsValues |= inspects;
  looksBehind |= takesOps;
  auto pins = [](Operation *user) {
    auto guard = dyn_cast<pdl::ApplyNativeConstraintOp>(user);
    return guard && !guard.getIsNegated() && (guard.getName() == "Eq" || guard.getName() == "In") &&
           llvm::any_of(guard.getArgs(), [](Value argument) {
             return std::holds_alternative<Attribute>(Bindings().get(argument));
           });
  };
  if (inspects || isAmong("Length Shape"))
    computesFreely |= !isAmong("SplatOf Length Shape") ||
                      (!op->use_empty() && llvm::none_of(op->getUsers(), pins));
}

unsigned Vocabulary::constantCount() const { return usualConstants + numbers.size(); }

TypedAttr Vocabulary::constant(Type type, unsigned index) const {
  Attribute literal = index < usualConstants ? nullptr : numbers[index - usualConstants];
  auto integer = dyn_cast_or_null<IntegerAttr>(literal);
  auto real = dyn_cast_or_null<FloatAttr>(literal);
  unsigned width = *widthOf(type);
  if (std::optional<Format> format = formatOf(type)) {
    FloatFormat layout = layoutOf(*format);
    double most = layout.decode(layout.largest), least = layout.decode(1);
    double top = std::ldexp(1, layout.maxExponent), bottom = std::ldexp(1, layout.minExponent);
    const double usual[usualConstants] = {
        0,   1,   -0.0, -1,   2,     0.5,      3,         -2,  4,       0.25, 0.1,
        -3,  10,  1.5,  most, -most, INFINITY, -INFINITY, NAN, least,   top,  bottom,
        127, 255, -0.5, -128, 6,     5,        0.75,      8,   1.0 / 3, 1000, 65536};
    double value = integer ? double(integer.getInt())
                   : real  ? real.getValueAsDouble()
                           : usual[index];
    return FloatAttr::get(
        type, APFloat(APFloat::EnumToSemantics(*format), APInt(width, layout.encode(value))));
  }
  uint64_t sign = uint64_t(1) << (width - 1), root = uint64_t(1) << width / 2, all = ~uint64_t(0);
  const uint64_t usual[usualConstants] = {0,
                                          1,
                                          all,
                                          2,
                                          3,
                                          4,
                                          8,
                                          16,
                                          5,
                                          7,
                                          15,
                                          width - 1,
                                          width,
                                          width / 2,
                                          sign,
                                          sign - 1,
                                          sign / 2,
                                          all - 1,
                                          all - 3,
                                          root,
                                          root - 1,
                                          127,
                                          128,
                                          255,
                                          all - 127,
                                          0x9E3779B97F4A7C15,
                                          6,
                                          12,
                                          9,
                                          256,
                                          768,
                                          1000,
                                          sign + sign / 2};
  uint64_t value = integer ? integer.getInt() : real ? 0 : usual[index];
  return IntegerAttr::get(type, APInt(width, value & llvm::maskTrailingOnes<uint64_t>(width)));
}
