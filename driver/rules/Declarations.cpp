#include "rules/Declarations.h"

#include "support/Suggest.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;

bool Mark::standsOn(Operation *op) const {
  return !on || llvm::is_contained(on, op->getName().getIdentifier());
}

bool Mark::admits(Attribute value) const {
  return type == "flag"   ? isa<UnitAttr>(value)
         : type == "name" ? nameIn(value).has_value()
                          : isa<IntegerAttr>(value);
}

LogicalResult Declarations::load(Catalog &catalog, MLIRContext &context) {
  if (isLoaded)
    return success(*isLoaded);
  isLoaded = false;
  std::vector<const SourceFile *> files = catalog.list("rewrites/", "/marks.mlir", true);
  llvm::append_range(files, catalog.list("rewrites/aliases/", ".mlir"));
  for (const SourceFile *file : files) {
    if (!StringRef(file->text).contains("module attributes"))
      continue;
    auto module = parseSourceString<ModuleOp>(file->text, &context, file->origin);
    if (!module)
      return failure();
    auto entries = [&](StringRef key) {
      auto found = module.get()->getAttrOfType<DictionaryAttr>(key);
      return found ? found.getValue() : ArrayRef<NamedAttribute>();
    };
    for (NamedAttribute entry : entries("whittle.marks")) {
      auto fields = dyn_cast<DictionaryAttr>(entry.getValue());
      auto field = [&](StringRef key) {
        return nameIn(fields ? fields.get(key) : nullptr).value_or("");
      };
      if (!llvm::is_contained({"flag", "number", "name"}, field("type")) ||
          field("until").empty() || field("means").empty())
        return emitError(module->getLoc())
               << "the mark " << entry.getName()
               << " needs a type (flag, number or name), 'until' and 'means'";
      marks.try_emplace(entry.getName(),
                        Mark{field("type"), field("until"), fields.getAs<ArrayAttr>("on")});
    }
    for (NamedAttribute entry : entries("whittle.attributes"))
      otherAttributes.insert(entry.getName());
    for (NamedAttribute entry : entries("whittle.selectors"))
      selectors[entry.getName()] = dyn_cast<ArrayAttr>(entry.getValue());
  }
  return success(*(isLoaded = true));
}

const Mark *Declarations::mark(StringRef name) const {
  auto entry = marks.find(name);
  return entry == marks.end() ? nullptr : &entry->second;
}

std::vector<std::string> Declarations::aliasesOf(StringRef selector) const {
  std::vector<std::string> names;
  if (ArrayAttr list = selectors.lookup(selector))
    for (Attribute name : list)
      names.push_back(nameIn(name).value_or("").str());
  return names;
}

LogicalResult Declarations::complain(const SourceFile *file, Location loc, const Twine &what) {
  if (file && file->isShipped)
    return emitError(loc, what);
  if (said.insert({loc, StringAttr::get(loc.getContext(), what)}).second)
    emitWarning(loc, what);
  return success();
}

LogicalResult Declarations::checkAttribute(StringRef name, std::optional<StringRef> opName,
                                           const SourceFile &file, Location loc) {
  MLIRContext *context = loc.getContext();
  bool isOfDialect = name.contains('.') && !name.starts_with("whittle.");
  if (marks.contains(name) || otherAttributes.contains(name) || isOfDialect)
    return success();
  if (!opName)
    context->loadAllAvailableDialects();
  for (RegisteredOperationName op : context->getRegisteredOperations())
    if ((!opName || op.getStringRef() == *opName) &&
        llvm::is_contained(op.getAttributeNames(), name))
      return success();
  std::vector<std::string> known(marks.keys().begin(), marks.keys().end());
  return complain(&file, loc,
                  "'" + name + "' is no op's own attribute, and no marks.mlir declares it" +
                      suggest(name, known));
}

LogicalResult Declarations::checkFeature(StringRef name, const SourceFile *file, Location loc) {
  if (features.empty())
    features = Target::knownFeatures();
  if (features.contains(name))
    return success();
  std::vector<std::string> known(features.keys().begin(), features.keys().end());
  return complain(file, loc, "no CPU has a feature named '" + name + "'" + suggest(name, known));
}

/// The names in a literal, or in the literal list that a call picks from.
static SmallVector<StringRef> namesIn(Value variable) {
  Operation *source = variable.getDefiningOp();
  if (isa<pdl::ApplyNativeConstraintOp>(source) &&
      source->getAttrOfType<StringAttr>("name") == "At")
    return namesIn(source->getOperand(0));
  SmallVector<StringRef> names;
  if (auto literal = dyn_cast<pdl::AttributeOp>(source); literal && literal.getValueAttr())
    literal.getValueAttr().walk([&](FlatSymbolRefAttr name) { names.push_back(name.getValue()); });
  if (auto literal = dyn_cast<pdl::AttributeOp>(source))
    if (auto text = dyn_cast_or_null<StringAttr>(literal.getValueAttr());
        text && !text.getValue().contains(' '))
      names.push_back(text);
  return names;
}

LogicalResult Declarations::checkNames(Rule &rule, function_ref<bool(StringRef)> isPattern) {
  bool ok = true;
  rule.pattern.walk([&](Operation *op) {
    if (auto made = dyn_cast<pdl::OperationOp>(op);
        made && !made.getOpName().value_or("").starts_with(templatePrefix))
      for (StringRef name : made.getAttributeValueNames().getAsValueRange<StringAttr>())
        ok &= succeeded(checkAttribute(name, made.getOpName(), *rule.file, op->getLoc()));
    if (!rule.natives.contains(op))
      return;
    std::string native = op->getAttrOfType<StringAttr>("name").getValue().lower();
    bool takesAttribute =
        llvm::is_contained({"hasattr", "attrof", "attror", "setattr", "removeattr"}, native);
    for (OpOperand &argument : op->getOpOperands())
      for (StringRef name : namesIn(argument.get()))
        if (takesAttribute && argument.getOperandNumber() == 1)
          ok &= succeeded(checkAttribute(name, std::nullopt, *rule.file, op->getLoc()));
        else if (native == "hasfeature")
          ok &= succeeded(checkFeature(name, rule.file, op->getLoc()));
        // Only predicates start with a capital.
        else if (!name.empty() && llvm::isUpper(name[0]) && !isPattern(name))
          ok &=
              succeeded(complain(rule.file, op->getLoc(), "no predicate is named '" + name + "'"));
  });
  return success(ok);
}

LogicalResult Declarations::checkMarks(Operation *instance, const SourceFile &file) {
  bool ok = true;
  instance->walk([&](Operation *op) {
    if (StringRef opName = op->getName().getStringRef(); !opName.starts_with(templatePrefix))
      for (NamedAttribute attribute : op->getDiscardableAttrs())
        ok &= succeeded(checkAttribute(attribute.getName(), opName, file, op->getLoc()));
  });
  return success(ok);
}
