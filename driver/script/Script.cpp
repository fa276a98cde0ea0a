#include "script/Script.h"

#include "rules/Engine.h"
#include "rules/Watcher.h"
#include "script/Guard.h"
#include "script/TransformOps.h"
#include "support/Limits.h"
#include "support/Suggest.h"

#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace whittle;

constexpr StringLiteral scriptsFolder = "transform_scripts/";
constexpr StringLiteral entryPoint = "__transform_main";

static bool isNamed(Operation *op, StringRef name) { return op->getName().getStringRef() == name; }

static OwningOpRef<ModuleOp> parse(const SourceFile &file, RuleEngine &engine,
                                   MLIRContext &context) {
  if (llvm::Error error = checkNesting(file.text, file.origin))
    return emitError(UnknownLoc::get(&context)) << llvm::toString(std::move(error)), nullptr;
  engine.library().showInDiagnostics(file);
  // Not yet verified: it may include sequences that are still to be linked.
  return parseSourceString<ModuleOp>(file.text, ParserConfig(&context, false), file.origin);
}

namespace {
/// Copies into a script the sequences that it includes and does not define.
class Linker {
public:
  Linker(Catalog &catalog, RuleEngine &engine) : catalog(catalog), engine(engine) {}

  LogicalResult link(Operation *scope) {
    SmallVector<std::pair<Operation *, StringRef>> uses;
    scope->walk([&](Operation *op) {
      // Other ops' symbols name a PDL pattern, or something in the program.
      if (!isa<transform::IncludeOp, transform::ForeachMatchOp, transform::CollectMatchingOp>(op))
        return;
      op->getAttrDictionary().walk<WalkOrder::PreOrder>([&](SymbolRefAttr use) {
        if (use.getNestedReferences().empty())
          uses.emplace_back(op, use.getRootReference());
        return WalkResult::skip();
      });
    });
    return success(llvm::all_of(uses, [&](std::pair<Operation *, StringRef> use) {
      auto [user, name] = use;
      return succeeded(import(name, user->getParentOfType<ModuleOp>(), user->getLoc()));
    }));
  }

private:
  LogicalResult import(StringRef name, ModuleOp script, Location loc);

  Catalog &catalog;
  RuleEngine &engine;
  std::map<const SourceFile *, OwningOpRef<ModuleOp>> libraries;
};
} // namespace

LogicalResult Linker::import(StringRef name, ModuleOp script, Location loc) {
  Operation *declared = script.lookupSymbol(name);
  if (declared && (declared->getNumRegions() == 0 || !declared->getRegion(0).empty()))
    return success();
  std::vector<std::string> known;
  constexpr StringLiteral opening = "transform.named_sequence @";
  for (const SourceFile *file : catalog.list(scriptsFolder, ".mlir", /*withReplaced=*/true)) {
    size_t before = known.size();
    for (StringRef rest = file->text; !(rest = rest.split(opening).second).empty();)
      known.push_back(rest.split('(').first.trim().str());
    if (!llvm::is_contained(ArrayRef(known).drop_front(before), name))
      continue;
    OwningOpRef<ModuleOp> &library = libraries[file];
    if (!library && !(library = parse(*file, engine, *loc.getContext())))
      return failure();
    Operation *sequence = library->lookupSymbol(name);
    if (!sequence || sequence->getRegion(0).empty())
      continue;
    if (declared)
      declared->erase();
    script.push_back(sequence->clone());
    return link(&script.getBody()->back());
  }
  return emitError(loc) << "no sequence is named '" << name << "'" << suggest(name.str(), known);
}

/// Upstream lets a misspelt op name match nothing, in silence.
static LogicalResult checkOpNames(Operation *op) {
  SmallVector<StringRef> names;
  for (StringRef key : {"ops", "op_names"})
    if (auto list = op->getAttrOfType<ArrayAttr>(key))
      for (Attribute name : list)
        names.push_back(nameIn(name).value_or(""));
  if (auto name = op->getAttrOfType<StringAttr>("op_name"))
    names.push_back(name);
  for (Type type : op->getResultTypes())
    if (auto handle = dyn_cast<transform::OperationType>(type))
      names.push_back(handle.getOperationName());
  return success(llvm::all_of(
      names, [&](StringRef name) { return succeeded(checkOpName(name, op->getLoc())); }));
}

/// Sets knobs from `--param`, and marks where stages end.
static void prepare(Operation *op, RuleEngine &engine) {
  const Options &options = engine.options;
  OpBuilder builder(op->getContext());
  if (isNamed(op, "transform.tune.knob")) {
    auto given = options.params.find(nameIn(op->getAttr("name")).value_or("").str());
    auto choices = op->getAttrOfType<ArrayAttr>("options");
    if (given != options.params.end())
      op->setAttr("selected", builder.getI64IntegerAttr(given->second));
    else if (!op->hasAttr("selected") && choices && !choices.empty())
      op->setAttr("selected", choices[0]);
    if (auto selected = op->getAttrOfType<IntegerAttr>("selected"))
      engine.noteUse(nameIn(op->getAttr("name")).value_or(""), selected.getInt());
  }
  if (isNamed(op, "transform.include") &&
      (options.printStages || options.timeStages || Watcher::of(engine))) {
    builder.setInsertionPointAfter(op);
    script::ReportOp::create(builder, op->getLoc(),
                             op->getAttrOfType<SymbolRefAttr>("target").getRootReference());
  }
}

static const SourceFile *findScript(StringRef script, Catalog &catalog, Location loc) {
  if (const SourceFile *file = catalog.find((scriptsFolder + script + ".mlir").str()))
    return file;
  if (script.ends_with(".mlir") || llvm::sys::fs::exists(script)) {
    llvm::Expected<const SourceFile *> file = catalog.open(script);
    if (!file)
      return emitError(loc) << llvm::toString(file.takeError()), nullptr;
    return *file;
  }
  std::vector<std::string> known;
  for (const SourceFile *file : catalog.list(scriptsFolder, ".mlir"))
    if (StringRef(file->text).contains(entryPoint))
      known.push_back(
          StringRef(file->path).drop_front(scriptsFolder.size()).rsplit('.').first.str());
  emitError(loc) << "no script is named '" << script << "'" << suggest(script, known);
  return nullptr;
}

std::optional<Script> Script::load(StringRef name, Catalog &catalog, RuleEngine &engine,
                                   MLIRContext &context) {
  Script script(catalog, engine);
  const SourceFile *file = findScript(name, catalog, UnknownLoc::get(&context));
  if (!file || !(script.module = parse(*file, engine, context)))
    return std::nullopt;
  // Upstream's scripts often wrap the module of sequences in another.
  Operation *main = nullptr;
  script.module->walk([&](SymbolOpInterface op) {
    if (isNamed(op, "transform.named_sequence") && op.getName() == entryPoint)
      main = op;
  });
  if (!main || main->getRegion(0).empty() || !isa<ModuleOp>(main->getParentOp())) {
    emitError(FileLineColLoc::get(&context, file->origin, 1, 1))
        << "a script needs a module with a transform.named_sequence @" << entryPoint;
    return std::nullopt;
  }
  if (auto inner = cast<ModuleOp>(main->getParentOp()); inner != *script.module) {
    inner->remove();
    script.module = inner;
  }
  return succeeded(script.linkAndCheck()) ? std::optional(std::move(script)) : std::nullopt;
}

std::optional<Script> Script::ofSequence(StringRef sequence, Catalog &catalog, RuleEngine &engine,
                                         Location loc) {
  Script script(catalog, engine);
  script.module = ModuleOp::create(loc);
  auto builder = OpBuilder::atBlockEnd(script.module->getBody());
  auto main = transform::NamedSequenceOp::create(
      builder, loc, entryPoint, builder.getType<transform::AnyOpType>(), TypeRange(),
      [&](OpBuilder &body, Location, BlockArgument root) {
        transform::IncludeOp::create(body, loc, TypeRange(),
                                     FlatSymbolRefAttr::get(loc.getContext(), sequence),
                                     transform::FailurePropagationMode::Propagate, root, {}, {});
        transform::YieldOp::create(body, loc);
      });
  main.setArgAttr(0, transform::TransformDialect::kArgReadOnlyAttrName, builder.getUnitAttr());
  return succeeded(script.linkAndCheck()) ? std::optional(std::move(script)) : std::nullopt;
}

LogicalResult Script::linkAndCheck() {
  module.get()->setAttr("transform.with_named_sequence", UnitAttr::get(module->getContext()));
  if (failed(Linker(*catalog, *engine).link(*module)) || failed(verify(*module)))
    return failure();
  bool ok = true;
  module->walk([&](transform::TransformOpInterface op) {
    ok &= succeeded(checkOpNames(op));
    prepare(op, *engine);
    guardTransform(op->getName());
  });
  return ok ? verify(*module) : failure();
}

LogicalResult Script::run(Operation *program) {
  auto main = cast<transform::TransformOpInterface>(module->lookupSymbol(entryPoint));
  return transform::applyTransforms(
      program, main, {}, transform::TransformOptions().enableExpensiveChecks(),
      /*enforceToplevelTransform=*/false,
      [&](transform::TransformState &state) { state.addExtension<EngineLink>(*engine, *catalog); });
}

std::vector<ScriptParameter> Script::parameters() {
  std::map<std::string, SetVector<int64_t>> found;
  module->walk([&](Operation *op) {
    if (auto define = dyn_cast<script::DefineOp>(op)) {
      found[define.getParameter().str()].insert_range(
          define.getCandidates().value_or(ArrayRef<int64_t>()));
    } else if (auto read = dyn_cast<script::ParamOp>(op)) {
      found[read.getParameter().str()];
    } else if (isNamed(op, "transform.tune.knob")) {
      SetVector<int64_t> &candidates = found[nameIn(op->getAttr("name")).value_or("").str()];
      op->getAttr("options").walk([&](IntegerAttr choice) { candidates.insert(choice.getInt()); });
    }
  });
  std::vector<ScriptParameter> parameters;
  parameters.reserve(found.size());
  for (auto &[name, candidates] : found)
    parameters.push_back({name, {candidates.begin(), candidates.end()}});
  return parameters;
}
