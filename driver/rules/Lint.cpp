// Catches at load what stock PDL would ignore, or crash on, while it runs.
#include "catalog/PdllText.h"
#include "rules/Rule.h"
#include "support/Suggest.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;

const Native *NativeTable::find(StringRef name) const {
  std::string key = name.str();
  key[0] = llvm::toUpper(key[0]);
  auto entry = natives.find(key);
  return entry == natives.end() ? nullptr : &entry->second;
}

std::vector<std::string> NativeTable::names() const {
  return {natives.keys().begin(), natives.keys().end()};
}

LogicalResult whittle::checkOpName(StringRef name, Location loc) {
  MLIRContext *context = loc.getContext();
  StringRef dialect = name.split('.').first;
  if (context->getOrLoadDialect(dialect) && RegisteredOperationName::lookup(name, context))
    return success();
  std::vector<std::string> known;
  for (StringRef available : context->getAvailableDialects()) {
    if (available.edit_distance(dialect) <= 2)
      context->getOrLoadDialect(available);
  }
  for (RegisteredOperationName op : context->getRegisteredOperations())
    known.push_back(op.getStringRef().str());
  return emitError(loc) << "unknown op '" << name << "'" << suggest(name, known);
}

static std::optional<std::string> quotedLiteral(Attribute attr) {
  StringRef text = isa_and_nonnull<StringAttr>(attr) ? cast<StringAttr>(attr).getValue() : "";
  return text.consume_front(literalPrefix) ? std::optional(llvm::fromHex(text)) : std::nullopt;
}

static LogicalResult parseLiteral(Operation *op) {
  MLIRContext *context = op->getContext();
  auto attr = dyn_cast<pdl::AttributeOp>(op);
  auto type = dyn_cast<pdl::TypeOp>(op);
  Attribute carrier = attr ? attr.getValueAttr() : nullptr;
  if (type && type.getConstantTypeAttr())
    if (auto tensor = dyn_cast<RankedTensorType>(type.getConstantTypeAttr().getValue()))
      carrier = tensor.getEncoding();
  std::optional<std::string> text = quotedLiteral(carrier);
  if (!text)
    return success();

  std::string cause;
  {
    ScopedDiagnosticHandler collect(context, [&](Diagnostic &problem) { cause = problem.str(); });
    if (Attribute parsed = parseAttribute(*text, context); parsed && attr)
      return attr.setValueAttr(parsed), success();
    else if (auto parsedType = dyn_cast_or_null<TypeAttr>(parsed))
      return type.setConstantTypeAttr(parsedType), success();
  }
  return emitError(op->getLoc()) << "cannot parse the literal '" << *text << "': " << cause;
}

static Attribute literalOf(Value variable) {
  auto attr = variable.getDefiningOp<pdl::AttributeOp>();
  return attr ? attr.getValueAttr() : nullptr;
}

static LogicalResult lintOperation(pdl::OperationOp op, bool inMatch) {
  if (!op.getOpName())
    return success();
  StringRef name = *op.getOpName();
  if (inMatch ? name == isOpName : name.starts_with(templatePrefix))
    return success();
  if (failed(checkOpName(name, op.getLoc())))
    return failure();
  NamedAttrList literals;
  for (auto [key, variable] : llvm::zip(op.getAttributeValueNames(), op.getAttributeValues()))
    if (Attribute literal = literalOf(variable))
      literals.append(cast<StringAttr>(key), literal);
  return OperationName(name, op.getContext()).verifyInherentAttrs(literals, [&] {
    return emitError(op.getLoc()) << "'" << name << "' ";
  });
}

/// A name that starts like an op of an upstream dialect must be one.
static LogicalResult lintNames(Attribute literal, Location loc) {
  if (auto list = dyn_cast_or_null<ArrayAttr>(literal))
    return success(llvm::all_of(list, [&](Attribute a) { return succeeded(lintNames(a, loc)); }));
  auto [dialect, rest] = nameIn(literal).value_or("").split('.');
  // These two also name attributes and intrinsics.
  if (rest.empty() || rest.contains(' ') || dialect == "whittle" || dialect == "llvm" ||
      !loc.getContext()->getOrLoadDialect(dialect))
    return success();
  return checkOpName(*nameIn(literal), loc);
}

static std::string spell(StringRef kinds) {
  SmallVector<StringRef> names;
  for (char kind : kinds)
    names.push_back(kind == 'a'   ? "Attr"
                    : kind == 'o' ? "Op"
                    : kind == 't' ? "Type"
                    : kind == 'T' ? "TypeRange"
                    : kind == 'v' ? "Value"
                                  : "ValueRange");
  return "(" + llvm::join(names, ", ") + ")";
}

static LogicalResult lintCall(Rule &rule, Operation *call, const NativeTable &natives) {
  StringRef name = call->getAttrOfType<StringAttr>("name").getValue();
  auto fail = [&] { return emitError(call->getLoc()); };
  const Native *native = natives.find(name);
  if (!native)
    return fail() << "no native is named '" << name << "'" << suggest(name, natives.names())
                  << " (ODS constraints and inline C++ cannot run here; see prelude.pdll)";
  auto constraint = dyn_cast<pdl::ApplyNativeConstraintOp>(call);
  if (constraint && native->changesIR)
    return fail() << "'" << name << "' changes the IR, so a match cannot call it";
  if (constraint && constraint.getIsNegated() && !call->use_empty())
    return fail() << "a negated constraint has no result to use";

  std::string parameters, results;
  for (Type type : call->getOperandTypes())
    parameters += kindOf(type);
  for (Type type : call->getResultTypes())
    results += kindOf(type);
  // A constraint cannot return an op, so it binds its first argument instead.
  bool bindsOp = constraint && native->results == "o";
  std::string wantedParameters = (bindsOp ? "o" : "") + native->parameters;
  std::string wantedResults = bindsOp ? "" : native->results;
  if (!StringRef(parameters).equals_insensitive(wantedParameters) || results != wantedResults)
    return fail() << "the native '" << name << "' is " << spell(wantedParameters) << " -> "
                  << spell(wantedResults) << ", but is declared as " << spell(parameters) << " -> "
                  << spell(results);
  rule.natives[call] = native;

  // An attribute's name, which follows the op in these natives, may start with a dialect's too.
  for (OpOperand &argument : call->getOpOperands())
    if ((argument.getOperandNumber() != 1 || !name.contains_insensitive("attr")) &&
        failed(lintNames(literalOf(argument.get()), call->getLoc())))
      return failure();
  rule.isPredicate |= name == "matchOnly";
  if (name.equals_insensitive("param"))
    rule.parameters.push_back(nameIn(literalOf(call->getOperand(0))).value_or("").str());
  if (name == "Needs") {
    auto mode = parseNumerics(nameIn(literalOf(call->getOperand(0))).value_or(""));
    if (!mode || !constraint || constraint.getIsNegated())
      return fail() << "'Needs' takes @strict, @relaxed, @int8 or @fast, and cannot be negated";
    rule.numerics = std::max(rule.numerics, *mode);
  }
  return success();
}

LogicalResult whittle::lint(Rule &rule, const NativeTable &natives) {
  bool ok = true;
  rule.pattern.walk([&](Operation *op) {
    if (isa<pdl::AttributeOp, pdl::TypeOp>(op))
      ok &= succeeded(parseLiteral(op));
    else if (auto operation = dyn_cast<pdl::OperationOp>(op))
      ok &= succeeded(lintOperation(operation, op->getParentOp() == rule.pattern));
    else if (isa<pdl::ApplyNativeConstraintOp, pdl::ApplyNativeRewriteOp>(op))
      ok &= succeeded(lintCall(rule, op, natives));
  });
  return success(ok);
}
