#include "rules/Templates.h"

#include "rules/Lift.h"
#include "support/Suggest.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;

constexpr unsigned maxDepth = 64;
constexpr int64_t maxRepeats = 1 << 16;

static bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

/// A template runs from `func.func @` at the start of a line to `}` at the start of one.
const llvm::StringMap<StringRef> &Templates::functionsIn(const SourceFile &file) {
  auto [entry, isNew] = functions.try_emplace(&file);
  constexpr StringLiteral opening = "func.func @";
  StringRef text = file.text;
  for (size_t at = 0; isNew && (at = text.find(opening, at)) != StringRef::npos; ++at)
    if (at == 0 || text[at - 1] == '\n')
      entry->second[text.substr(at + opening.size()).take_while(isNameCharacter)] =
          text.slice(at, std::min(text.find("\n}", at), text.size()) + 2);
  return entry->second;
}

/// Looks beside the rule first, then in the whole catalog.
FailureOr<Templates::Source> Templates::find(Site &site, StringRef name) {
  const SourceFile &from = *site.rule.file;
  std::pair key(&from, name.str());
  if (auto entry = found.find(key); entry != found.end())
    return entry->second;

  std::vector<const SourceFile *> files;
  for (StringRef stem : {llvm::sys::path::stem(from.origin), StringRef("templates")}) {
    llvm::Expected<const SourceFile *> beside = catalog.resolve(from, (stem + ".mlir").str());
    if (!beside)
      return emitError(site.loc) << llvm::toString(beside.takeError());
    if (*beside)
      files.push_back(*beside);
  }
  llvm::append_range(files, catalog.list("rewrites/", ".mlir", /*withReplaced=*/true));
  std::vector<std::string> known;
  for (const SourceFile *file : files) {
    if (StringRef(file->path).contains("/examples/"))
      continue;
    if (StringRef text = functionsIn(*file).lookup(name); !text.empty())
      return found[key] = Source{file, text};
    for (StringRef other : functionsIn(*file).keys())
      known.push_back(other.str());
  }
  return emitError(site.loc) << "no template is named '" << name << "'" << suggest(name, known);
}

/// How a parameter reads in a template: numbers, names and lists of numbers go in bare.
static std::string spell(Attribute attr) {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (auto name = nameIn(attr))
    out << *name;
  else if (auto list = dyn_cast<DenseI64ArrayAttr>(attr))
    llvm::interleaveComma(list.asArrayRef(), out);
  else if (auto integer = dyn_cast<IntegerAttr>(attr); integer && !isa<BoolAttr>(attr))
    out << integer.getValue();
  else
    attr.print(out, /*elideType=*/true);
  return text;
}

/// `T0` is the type of operand 0, `E0` its element type, `B0` the memref type of its shape, and
/// `R0` the type of result 0.
static std::optional<std::string> parameter(const TemplateCall &call, StringRef name) {
  if (Attribute given = call.parameters.get(name))
    return spell(given);
  auto [whole, field] = name.split('.');
  if (auto fields = call.parameters.getAs<DictionaryAttr>(whole); fields && fields.contains(field))
    return spell(fields.get(field));
  TypeRange types = name.starts_with("R") ? call.resultTypes : TypeRange(call.operands);
  size_t index = 0;
  if (name.size() < 2 || !StringRef("TERWB").contains(name[0]) ||
      name.drop_front().getAsInteger(10, index) || index >= types.size())
    return std::nullopt;
  Type element = getElementTypeOrSelf(types[index]);
  if (auto tensor = dyn_cast<RankedTensorType>(types[index]); tensor && name[0] == 'B')
    return spell(TypeAttr::get(MemRefType::get(tensor.getShape(), element)));
  if (name[0] != 'W')
    return spell(TypeAttr::get(name[0] == 'E' ? element : types[index]));
  if (!element.isIntOrIndexOrFloat())
    return std::nullopt;
  return std::to_string(element.isIndex() ? IndexType::kInternalStorageBitWidth
                                          : element.getIntOrFloatBitWidth());
}

/// The value of a parameter, or of an affine expression of integer parameters.
static std::optional<std::string> evaluate(const TemplateCall &call, StringRef expression) {
  auto isPathCharacter = [](char c) { return isNameCharacter(c) || c == '.'; };
  if (llvm::all_of(expression, isPathCharacter))
    return parameter(call, expression);
  std::string numbers;
  while (!expression.empty()) {
    StringRef word = expression.take_while(isPathCharacter);
    word = word.empty() ? expression.take_front() : word;
    numbers += parameter(call, word).value_or(word.str());
    expression = expression.drop_front(word.size());
  }
  auto map = dyn_cast_or_null<AffineMapAttr>(
      parseAttribute("affine_map<() -> (" + numbers + ")>", call.parameters.getContext()));
  if (!map || !map.getValue().isSingleConstant())
    return std::nullopt;
  return std::to_string(map.getValue().getSingleConstantResult());
}

static LogicalResult substitute(Site &site, const TemplateCall &call, StringRef rest,
                                std::string &text);

/// `list: text` or `list; text`, once for each item of a list or each number below an integer.
static LogicalResult repeat(Site &site, const TemplateCall &call, StringRef inside,
                            std::string &text) {
  StringRef name = inside.take_while(isNameCharacter), body = inside.substr(name.size());
  bool commas = body.consume_front(":");
  SmallVector<int64_t> items;
  Attribute list = call.parameters.get(name);
  if (auto count = dyn_cast_or_null<IntegerAttr>(list))
    llvm::append_range(items, llvm::seq(std::clamp<int64_t>(count.getInt(), 0, maxRepeats)));
  else if (auto given = dyn_cast_or_null<DenseI64ArrayAttr>(list))
    llvm::append_range(items, given.asArrayRef());
  else
    list = nullptr;
  if (!list || (!commas && !body.consume_front(";")))
    return emitError(site.loc) << "template '" << call.name << "' cannot repeat over '" << name
                               << "': it needs an integer or a list of them, and then ':' or ';'";
  for (auto [index, item] : llvm::enumerate(items)) {
    NamedAttrList parameters(call.parameters);
    parameters.set("item", site.builder.getI64IntegerAttr(item));
    parameters.set("index", site.builder.getI64IntegerAttr(int64_t(index)));
    TemplateCall once = call;
    once.parameters = parameters.getDictionary(site.loc.getContext());
    text += commas && index > 0 ? ", " : " ";
    if (failed(substitute(site, once, body, text)))
      return failure();
  }
  return success();
}

static LogicalResult substitute(Site &site, const TemplateCall &call, StringRef rest,
                                std::string &text) {
  for (size_t at = 0; (at = rest.find('$')) != StringRef::npos;) {
    text += rest.take_front(at);
    rest = rest.drop_front(at + 1);
    if (rest.consume_front("[")) {
      int open = 1;
      StringRef inside =
          rest.take_while([&](char c) { return (open += (c == '[') - (c == ']')) > 0; });
      if (failed(repeat(site, call, inside, text)))
        return failure();
      rest = rest.substr(inside.size() + 1);
      continue;
    }
    bool braced = rest.consume_front("{");
    StringRef expression = braced ? rest.split('}').first : rest.take_while(isNameCharacter);
    rest = rest.substr(expression.size() + braced);
    std::optional<std::string> value = evaluate(call, expression);
    if (!value)
      return emitError(site.loc) << "template '" << call.name << "' has no value for '$"
                                 << expression << "'";
    text += *value;
  }
  text += rest;
  return success();
}

Block *Templates::instantiate(Site &site, const TemplateCall &call) {
  FailureOr<Source> source = find(site, call.name);
  if (failed(source))
    return nullptr;
  // Blank lines keep the locations true.
  StringRef whole = source->file->text;
  std::string text(whole.take_front(source->text.data() - whole.data()).count('\n'), '\n');
  if (failed(substitute(site, call, source->text, text)))
    return nullptr;

  OwningOpRef<ModuleOp> &instance = instances[text];
  if (!instance) {
    library.showInDiagnostics(*source->file);
    instance = parseSourceString<ModuleOp>(text, site.loc.getContext(), source->file->origin);
    if (instance && failed(library.declarations.checkMarks(*instance, *source->file)))
      instance = nullptr;
  }
  if (!instance)
    return nullptr;
  Region &body = instance->getBody()->front().getRegion(0);
  if (!body.hasOneBlock())
    return emitError(instance->getBody()->front().getLoc()) << "a template is one block", nullptr;
  return &body.front();
}

static std::optional<TemplateCall> asCall(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (!name.consume_front(templatePrefix))
    return std::nullopt;
  return TemplateCall{name, op->getOperands(), op->getAttrDictionary(), op->getResultTypes()};
}

LogicalResult Templates::expandNested(Site &site, Operation *op) {
  SmallVector<Operation *> calls;
  op->walk([&](Operation *nested) {
    if (asCall(nested))
      calls.push_back(nested);
  });
  OpBuilder::InsertionGuard guard(site.builder);
  for (Operation *nested : calls) {
    site.builder.setInsertionPoint(nested);
    FailureOr<Values> results = expand(site, *asCall(nested));
    if (failed(results))
      return failure();
    if (nested->getResultTypes() != TypeRange(ValueRange(*results)))
      return nested->emitOpError("gives (") << ValueRange(*results).getTypes() << ")";
    site.builder.replaceOp(nested, *results);
  }
  return success();
}

FailureOr<Values> Templates::expand(Site &site, const TemplateCall &call) {
  if (call.name == "at" || call.name == "body")
    return recompute(site, call.operands, /*wholeBlock=*/call.name == "body");
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (depth > maxDepth)
    return emitError(site.loc) << "template '" << call.name << "' never stops calling itself";
  Block *body = instantiate(site, call);
  if (!body)
    return failure();

  Lifter lifter(site);
  if (failed(lifter.bind(body->getArguments(), call.operands)))
    return emitError(body->getParentOp()->getLoc())
           << "template '" << call.name << "' takes (" << body->getArgumentTypes()
           << "), but is given (" << call.operands.getTypes() << ")";
  for (Operation &op : body->without_terminator()) {
    if (std::optional<TemplateCall> inner = asCall(&op)) {
      Values operands = lifter.lookup(op.getOperands());
      inner->operands = operands;
      FailureOr<Values> results = expand(site, *inner);
      if (failed(results))
        return failure();
      if (failed(lifter.bind(op.getResults(), *results)))
        return op.emitOpError("gives (") << ValueRange(*results).getTypes() << ")";
    } else if (failed(expandNested(site, lifter.clone(op)))) {
      return failure();
    }
  }
  return lifter.results(body->getTerminator()->getOperands());
}
