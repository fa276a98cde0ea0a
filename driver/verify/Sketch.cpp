#include "verify/Sketch.h"

#include "rules/Engine.h"
#include "verify/Cases.h"
#include "verify/Instances.h"
#include "verify/Meaning.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using llvm::formatv;

/// How long a first match is sought, and then more.
constexpr unsigned fewTrials = 1200, manyTrials = 12000;
constexpr unsigned fewPrograms = 40, manyPrograms = 160;

std::string Sketch::Form::str() const {
  if (kind == Scalar)
    return element;
  std::string text = kind == Tensor ? "tensor<" : kind == Vector ? "vector<" : "memref<";
  for (auto [axis, size] : llvm::enumerate(sizes))
    text += (isDynamic(axis) && kind != Vector ? "?" : std::to_string(size)) + "x";
  return text + element + ">";
}

Sketch::Sketch(const Vocabulary &vocabulary, std::mt19937 &random)
    : vocabulary(vocabulary), context(vocabulary.elements[0].getContext()), random(random) {
  const int64_t usualSizes[] = {1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 8, 16};
  do
    sizes.push_back(chance(12) && !vocabulary.lengths.empty() ? among(vocabulary.lengths)
                                                              : among(usualSizes));
  while (chance(55));
  do {
    // The first two are f32 and i32, the first eleven are common, and the last are the rule's own.
    size_t count = vocabulary.elements.size();
    size_t choice = chance(55) ? below(2) : chance(80) ? below(11) : below(int64_t(count));
    Type type = chance(50) && !vocabulary.ownElements.empty() ? among(vocabulary.ownElements)
                                                              : vocabulary.elements[choice];
    llvm::raw_string_ostream(elements.emplace_back()) << type;
  } while (chance(45));
  daring = among(std::array{5, 20, 40, 60});
  dynamism = among(std::array{0, 0, 0, 40, 100});
  usualRank = among(std::array{1, 1, 1, 2, 2, 3});
  isRestless = chance(15);
}

Sketch::Form Sketch::anyForm(Kind kind) {
  Form form{kind, element()};
  size_t rank = kind == Scalar || kind == Nothing ? 0 : dares() ? 1 + below(3) : usualRank;
  for (size_t axis = 0; axis < rank; ++axis) {
    form.sizes.push_back(countElements(form.sizes) > 16 ? 2 : size());
    form.dynamic |= (kind != Vector && chance(dynamism)) << axis;
  }
  return form;
}

Value Sketch::variableAt(size_t position) const {
  if (pdl::OperationOp pattern = frame.pattern)
    for (auto [place, variable] : llvm::enumerate(pattern.getOperandValues()))
      if (place == position || variable.getDefiningOp<pdl::OperandsOp>())
        return variable;
  return nullptr;
}

std::optional<Sketch::Form> Sketch::knownForm(Value variable) {
  if (!variable)
    return std::nullopt;
  if (auto known = bound.find({variable.getAsOpaquePointer(), frame.scope}); known != bound.end())
    return known->second.front().form;
  if (Item item = coerce(Bindings().get(variable), 't'); std::holds_alternative<Type>(item)) {
    Type type = std::get<Type>(item);
    Form form{isa<TensorType>(type)   ? Tensor
              : isa<VectorType>(type) ? Vector
              : isa<MemRefType>(type) ? MemRef
                                      : Scalar};
    llvm::raw_string_ostream(form.element) << getElementTypeOrSelf(type);
    for (int64_t length :
         isa<UnrankedTensorType, UnrankedMemRefType>(type) ? Index() : shapeOf(type)) {
      form.dynamic |= ShapedType::isDynamic(length) << form.rank();
      form.sizes.push_back(ShapedType::isDynamic(length) ? size() : length);
    }
    return form;
  }
  Operation *definition = variable.getDefiningOp();
  if (auto pattern = dyn_cast<pdl::OperationOp>(definition))
    return pattern.getTypeValues().empty() ? std::nullopt : knownForm(pattern.getTypeValues()[0]);
  bool leadsOn = isa<pdl::OperandOp, pdl::ResultOp, pdl::ResultsOp>(definition) &&
                 definition->getNumOperands() == 1;
  return leadsOn ? knownForm(definition->getOperand(0)) : std::nullopt;
}

Sketch::Form Sketch::formOr(Form otherwise, size_t ahead) {
  return knownForm(variableAt(frame.operands + ahead)).value_or(otherwise);
}

Sketch::Made Sketch::emit(const std::string &text, const Form &form) {
  Made made{"%v" + std::to_string(names++), form.str(), form};
  lastOpAt = body.size();
  body += (form.kind == Nothing ? "" : made.name + " = ") + text + "\n";
  if (form.kind != Nothing)
    results.push_back(made);
  return made;
}

Sketch::Made Sketch::freeValue(const Form &form) {
  std::string type = form.str();
  std::vector<Made> earlier;
  llvm::copy_if(llvm::concat<Made>(arguments, results), std::back_inserter(earlier),
                [&](const Made &made) {
                  return made.type == type && made.form.sizes == form.sizes &&
                         made.form.number == form.number;
                });
  // Two values may be one buffer.
  if (!earlier.empty() && form.kind == MemRef && chance(15))
    return emit("memref.cast " + among(earlier).typed() + " to " + type, form);
  if (!earlier.empty() && chance(form.kind == MemRef || form.number ? 40 : 15))
    return among(earlier);
  // A guard may want to find an op here.
  size_t named = vocabulary.namedOps.size(), all = named + vocabulary.patterns.size();
  if (size_t choice = below(int64_t(all));
      frame.depth < deepest && vocabulary.looksBehind && chance(daring / 2 + 10)) {
    auto pattern =
        choice < named ? nullptr : cast<pdl::OperationOp>(vocabulary.patterns[choice - named]);
    StringRef name =
        pattern ? pattern.getOpName().value_or("") : vocabulary.namedOps[choice].getStringRef();
    if (!name.empty() && resultKinds({name, context}).contains(form.kind))
      if (std::optional<Made> made = build(pattern, name, form, ++names, frame.depth + 1))
        return *made;
  }
  if (form.kind != MemRef && !form.dynamic && chance(form.number ? 50 : 15))
    if (std::optional<Made> made = build(nullptr, "arith.constant", form, 0, deepest))
      return *made;
  return arguments.emplace_back(Made{"%a" + std::to_string(names++), type, form});
}

Sketch::Made Sketch::operand(const Form &form) {
  Value variable = variableAt(frame.operands++);
  if (!variable)
    return freeValue(form);
  Operation *definition = variable.getDefiningOp();
  if (isa<pdl::ResultOp, pdl::ResultsOp>(definition)) {
    auto pattern = definition->getOperand(0).getDefiningOp<pdl::OperationOp>();
    std::optional<Made> made = build(pattern, "", form, frame.scope, frame.depth);
    isLost |= !made || made->form.str() != form.str();
    return made.value_or(Made{"", "", form});
  }
  std::pair key(variable.getAsOpaquePointer(), frame.scope);
  size_t place = isa<pdl::OperandsOp>(definition) ? frame.inRange++ : 0;
  if (!bound.contains(key) || bound[key].size() <= place) {
    Made made = freeValue(form);
    bound[key].push_back(made);
    if (auto typed = dyn_cast<pdl::OperandOp>(definition); typed && typed.getValueType())
      bound.try_emplace({typed.getValueType().getAsOpaquePointer(), frame.scope}, 1, made);
  }
  isLost |= bound[key][place].form.str() != form.str();
  return bound[key][place];
}

std::optional<Sketch::Made> Sketch::build(pdl::OperationOp pattern, StringRef name,
                                          std::optional<Form> form, uint64_t scope,
                                          unsigned depth) {
  std::pair key(pattern ? pattern->getResult(0).getAsOpaquePointer() : nullptr, scope);
  if (pattern && bound.contains(key))
    return bound[key].front();
  if (pattern && pattern.getOpName())
    name = *pattern.getOpName();
  if (name.empty())
    name = (!vocabulary.namedOps.empty() && chance(75) ? among(vocabulary.namedOps)
                                                       : among(vocabulary.structuredOps))
               .getStringRef();
  OperationName op(name, context);
  StringRef kinds = resultKinds(op), dialect = op.getDialectNamespace();
  llvm::SaveAndRestore outer(frame, Frame{pattern, scope, depth});
  if (!form && pattern)
    form = knownForm(pattern);
  if (!form && !kinds.empty()) {
    form = anyForm(Kind(among(kinds)));
    if (name == "linalg.reduce" && chance(30))
      form->sizes.clear(), form->dynamic = 0;
    if (name.ends_with(".dim") || name.ends_with(".rank") || name == "vector.step")
      form->element = "index";
    if (name.starts_with("arith.cmp") || name.ends_with("_mask"))
      form->element = "i1";
  }
  if (isLost || !form || !kinds.contains(form->kind))
    return std::nullopt;
  if (pattern && !pattern.getTypeValues().empty())
    bound.try_emplace({pattern.getTypeValues()[0].getAsOpaquePointer(), scope}, 1,
                      Made{"", "", *form});

  Text text =
      dialect == "linalg"                       ? linalgOp(name.split('.').second, *form)
      : dialect == "scf" || dialect == "affine" ? controlOp(name, *form)
      : dialect == "arith" || dialect == "math" || dialect == "index" || name == "vector.fma"
          ? elementwiseOp(op, *form)
          : accessOp(name, *form);
  if (!text || isLost)
    return std::nullopt;
  if (pattern && scope == 0)
    disturb();
  built.push_back(frame);
  Made made = emit(*text + formatv(" loc(\"built\":{0}:0)", built.size()).str(), *form);
  if (pattern)
    bound[key] = {made};
  return made;
}

/// Gives each op the attributes that its pattern spells, or shares with an earlier one.
bool Sketch::imposeAttributes(Operation *function, Operation *&root) {
  std::map<std::pair<const void *, uint64_t>, Attribute> shared;
  bool isValid = true;
  function->walk([&](Operation *op) {
    // The text leaves layouts out.
    if (auto view = dyn_cast<memref::SubViewOp>(op);
        view && int64_t(view.getStaticSizes().size()) == view.getSourceType().getRank())
      view.getResult().setType(memref::SubViewOp::inferRankReducedResultType(
          view.getType().getShape(), view.getSourceType(), view.getStaticOffsets(),
          view.getStaticSizes(), view.getStaticStrides()));
    auto place = dyn_cast<FileLineColLoc>(op->getLoc());
    if (!place || place.getFilename() != "built" || !built[place.getLine() - 1].pattern)
      return;
    Frame &made = built[place.getLine() - 1];
    if (made.scope == 0 && made.pattern == frame.pattern)
      root = op;
    NamedAttrList attributes(op->getAttrDictionary());
    for (auto [key, variable] :
         llvm::zip(made.pattern.getAttributeValueNames(), made.pattern.getAttributeValues())) {
      Item literal = Bindings().get(variable);
      Attribute &first = shared[{variable.getAsOpaquePointer(), made.scope}];
      if (!first)
        first = std::holds_alternative<Attribute>(literal) ? std::get<Attribute>(literal)
                                                           : attributes.get(cast<StringAttr>(key));
      if (first)
        attributes.set(cast<StringAttr>(key), first);
    }
    isValid &=
        succeeded(op->getName().verifyInherentAttrs(attributes, [&] { return op->emitError(); }));
    if (isValid)
      op->setAttrs(attributes);
  });
  return isValid && root;
}

OwningOpRef<Operation *> Sketch::make(const Rule &rule, Operation *&root) {
  isTame = rule.numerics != Numerics::Strict;
  for (std::string &name : elements)
    if (isTame && name[0] == 'f' && name.size() > 3)
      name = "f32";
  buildNeighbours(rule, /*areLater=*/false);
  std::optional<Made> last = build(rule.root, "", std::nullopt, 0, 0);
  if (last && vocabulary.looksOutward && chance(50))
    last = encloseInLoop(*last);
  else
    buildNeighbours(rule, /*areLater=*/true);
  if (!last || isLost)
    return nullptr;

  std::vector<std::string> parameters, returned, types;
  Shape meant;
  for (const Made &argument : arguments) {
    parameters.push_back(argument.typed());
    if (argument.type == "index")
      meant.push_back(argument.form.number.value_or(1));
    for (auto [axis, size] : llvm::enumerate(argument.form.sizes))
      if (argument.form.isDynamic(axis) && argument.form.kind != Vector)
        meant.push_back(size);
  }
  bool sharesAll = chance(15);
  for (Made made : std::vector(results)) {
    auto mentions = [&](char next) { return StringRef(body).count(made.name + next); };
    if (llvm::sum_of(llvm::map_range(StringRef(" ,)[]\n"), mentions)) > 1 &&
        made.name != last->name && (!sharesAll || made.form.number))
      continue;
    if (made.form.kind == MemRef) {
      made.form.kind = Tensor;
      made = emit(formatv("bufferization.to_tensor {0} to {1}", made.typed(), made.form.str()),
                  made.form);
    }
    returned.push_back(made.name);
    types.push_back(made.type);
  }
  std::string text = formatv("func.func @main({0}) -> ({1}) {{\n{2}return {3} {4} {1}\n}",
                             llvm::join(parameters, ", "), llvm::join(types, ", "), body,
                             llvm::join(returned, ", "), types.empty() ? "" : ":");
  OwningOpRef<Operation *> function =
      parseSourceString(text, ParserConfig(context, /*verifyAfterParse=*/false), "sketch");
  frame.pattern = rule.root;
  if (!function || !imposeAttributes(*function, root) || failed(verify(*function)))
    return nullptr;
  if (!meant.empty())
    function->setAttr(sizesAttribute, DenseI64ArrayAttr::get(context, meant));
  return function;
}

std::string verifier::sketchPrograms(const Rule &rule, RuleEngine &engine, bool hasExamples) {
  Rule probe = rule;
  probe.explained = false;
  std::deque<Native> natives;
  assumeFeatures(probe, natives);
  Vocabulary vocabulary(rule, engine);
  ScopedDiagnosticHandler silence(rule.pattern->getContext(), [](Diagnostic &) {});
  std::mt19937 random;
  std::set<std::pair<size_t, std::string>> found;
  unsigned trials = hasExamples ? fewTrials : manyTrials;
  for (unsigned trial = 0;
       trial < trials && found.size() < (hasExamples ? fewPrograms : manyPrograms); ++trial) {
    Operation *root = nullptr;
    OwningOpRef<Operation *> function = Sketch(vocabulary, random).make(rule, root);
    if (function && engine.matches(probe, root)) {
      std::string text;
      llvm::raw_string_ostream out(text);
      function->print(out, OpPrintingFlags().useLocalScope().assumeVerified());
      found.emplace(text.size(), text);
    }
    if (engine.takeAbandoned())
      break;
  }
  std::string all;
  for (auto [number, entry] : llvm::enumerate(found))
    all +=
        formatv("func.func @case{0}{1}\n", number, StringRef(entry.second).split("@main").second);
  return all;
}
