#include "session/Session.h"

#include "dialect/Registry.h"
#include "natives/Natives.h"
#include "rules/Engine.h"
#include "support/Files.h"
#include "support/Limits.h"
#include "support/Suggest.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

#include <sys/mman.h>

using namespace mlir;
using namespace whittle;

static DialectRegistry makeRegistry() {
  DialectRegistry registry;
  registerEverything(registry);
  registerScriptOps(registry);
  return registry;
}

/// Bytecode and the generic syntax spell a graph's type as a function's, and read it back as one.
static void restoreGraphType(Operation *op) {
  if (op->getName().getStringRef() != "spirv.ARM.Graph")
    return;
  auto attr = op->getAttrOfType<TypeAttr>("function_type");
  if (auto type = attr ? dyn_cast<FunctionType>(attr.getValue()) : nullptr)
    op->setAttr("function_type", TypeAttr::get(GraphType::get(op->getContext(), type.getInputs(),
                                                              type.getResults())));
}

/// Upstream would start such an error with "<unknown>:0".
static LogicalResult printPlaceless(Diagnostic &problem) {
  auto isPlaceless = [](const Diagnostic &each) { return isa<UnknownLoc>(each.getLocation()); };
  if (!isPlaceless(problem) || !llvm::all_of(problem.getNotes(), isPlaceless) ||
      problem.getSeverity() != DiagnosticSeverity::Error)
    return failure();
  llvm::WithColor::error(llvm::errs(), "whittle") << problem.str() << "\n";
  for (const Diagnostic &note : problem.getNotes())
    llvm::WithColor::note(llvm::errs(), "whittle") << note.str() << "\n";
  return success();
}

namespace {
/// A context that prints its diagnostics.
struct OwnContext {
  explicit OwnContext(llvm::SourceMgr &sources)
      : context(makeRegistry(), MLIRContext::Threading::DISABLED), printer(sources, &context),
        placelessPrinter(&context, printPlaceless) {
    // A note that prints the whole op buries the message, and may be megabytes long.
    context.printOpOnDiagnostic(false);
  }

  MLIRContext context;
  SourceMgrDiagnosticHandler printer;
  ScopedDiagnosticHandler placelessPrinter;
};
} // namespace

struct Session::State {
  State(Options givenOptions, Target givenTarget, Catalog givenCatalog, MLIRContext *borrowed)
      : options(std::move(givenOptions)), target(std::move(givenTarget)),
        catalog(std::move(givenCatalog)),
        context(borrowed ? *borrowed : own.emplace(sources).context),
        engine(context, sources, catalog, allNatives(), options, target) {}

  Script *script(StringRef name) {
    auto [entry, isNew] = scripts.try_emplace(name.str());
    if (isNew)
      entry->second = Script::load(name, catalog, engine, context);
    return entry->second ? &*entry->second : nullptr;
  }

  Options options;
  Target target;
  Catalog catalog;
  llvm::SourceMgr sources;
  std::optional<OwnContext> own;
  MLIRContext &context;
  RuleEngine engine;
  std::map<std::string, std::optional<Script>> scripts;
};

llvm::Expected<std::unique_ptr<Session>> Session::create(Options options, MLIRContext *context) {
  llvm::Expected<Target> target = Target::create(options.cpu, options.threads);
  if (!target)
    return target.takeError();
  Catalog catalog(builtInFiles());
  std::vector<std::string> folders = options.catalogs;
  if (const char *folder = std::getenv("WHITTLE_CATALOG"); folder && *folder)
    folders.insert(folders.begin(), folder);
  for (const std::string &folder : folders)
    if (llvm::Error error = catalog.overlay(folder))
      return error;
  return std::unique_ptr<Session>(new Session(std::make_unique<State>(
      std::move(options), std::move(*target), std::move(catalog), context)));
}

Session::Session(std::unique_ptr<State> given) : state(std::move(given)) {
  rules().runDeclarations = [this](StringRef script) {
    OwningOpRef<ModuleOp> nothing = ModuleOp::create(UnknownLoc::get(&context()));
    return runScript(*nothing, script);
  };
}

Session::~Session() { rules().printSummary(llvm::errs()); }

MLIRContext &Session::context() { return state->context; }
llvm::SourceMgr &Session::sources() { return state->sources; }
const Options &Session::options() const { return state->options; }
const Target &Session::target() const { return state->target; }
Catalog &Session::catalog() { return state->catalog; }
RuleEngine &Session::rules() { return state->engine; }

/// `MemoryBuffer::dontNeedIfMmap` asks for this through a call that glibc ignores.
static void releasePages(const llvm::MemoryBuffer &file) {
  if (file.getBufferKind() == llvm::MemoryBuffer::MemoryBuffer_MMap)
    madvise(const_cast<char *>(file.getBufferStart()), file.getBufferSize(), MADV_DONTNEED);
}

OwningOpRef<ModuleOp> Session::readProgram(StringRef path) {
  auto buffer = readFile(path);
  if (!buffer)
    return emitError(UnknownLoc::get(&context())) << llvm::toString(buffer.takeError()), nullptr;
  return parseProgram(std::move(*buffer));
}

OwningOpRef<ModuleOp> Session::parseProgram(std::unique_ptr<llvm::MemoryBuffer> buffer) {
  std::string name = buffer->getBufferIdentifier().str();
  if (!isBytecode(*buffer)) {
    StringRef text = buffer->getBuffer();
    // Only a file with a byte order mark is copied: weights make programs large, and CR is a space.
    if (!text.empty() && !llvm::isASCII(text.front())) {
      llvm::Expected<std::string> clean = cleanText(text, name);
      if (!clean)
        return emitError(UnknownLoc::get(&context())) << llvm::toString(clean.takeError()), nullptr;
      buffer = llvm::MemoryBuffer::getMemBufferCopy(*clean, name);
    }
    if (llvm::Error error = checkNesting(buffer->getBuffer(), name))
      return emitError(UnknownLoc::get(&context())) << llvm::toString(std::move(error)), nullptr;
  }
  // The session keeps the bytes, so that bytecode's weights are used where they lie.
  auto own = std::make_shared<llvm::SourceMgr>();
  own->AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(*buffer, false), {});
  llvm::MemoryBuffer &bytes = *buffer;
  sources().AddNewSourceBuffer(std::move(buffer), {});
  auto program =
      parseSourceFile<ModuleOp>(own, ParserConfig(&context(), /*verifyAfterParse=*/false));
  // A model's text is twice the size of its weights, and only a diagnostic reads it again.
  releasePages(bytes);
  if (!program)
    return nullptr;
  program->walk(restoreGraphType);
  bool hasCause = false;
  {
    ScopedDiagnosticHandler notice(&context(),
                                   [&](Diagnostic &) { return hasCause = true, failure(); });
    if (succeeded(verify(*program)))
      return program;
  }
  // Some of TOSA's verifiers fail without a word. Inner ops come first in this walk.
  if (!hasCause)
    program->walk([](Operation *op) -> WalkResult {
      return succeeded(verify(op, /*verifyRecursively=*/false))
                 ? success()
                 : op->emitOpError("is invalid, and upstream does not say why");
    });
  return nullptr;
}

LogicalResult Session::applyRules(ModuleOp program, ArrayRef<std::string> selectors) {
  if (selectors.empty())
    return success();
  auto selected = rules().library().select(selectors, UnknownLoc::get(&context()));
  return failed(selected) ? failure() : rules().apply(program, *selected);
}

LogicalResult Session::runScript(ModuleOp program, StringRef name) {
  Script *script = state->script(name);
  return script ? script->run(program) : failure();
}

FailureOr<std::vector<ScriptParameter>> Session::parameters(StringRef name) {
  std::vector<ScriptParameter> all;
  for (StringRef source : {name, StringRef(defaultsScript)}) {
    if (source.empty())
      continue;
    Script *script = state->script(source);
    if (!script)
      return failure();
    for (ScriptParameter &parameter : script->parameters())
      if (llvm::none_of(all, [&](const auto &known) { return known.name == parameter.name; }))
        all.push_back(std::move(parameter));
  }
  return all;
}

void Session::addParameters(const std::map<std::string, int64_t> &values) {
  for (const auto &[name, value] : values) {
    state->options.params.emplace(name, value);
    rules().define(name, value);
  }
  // Loading a script sets its knobs.
  state->scripts.clear();
}

LogicalResult Session::checkNames(ArrayRef<std::string> selectors, StringRef script) {
  Location nowhere = UnknownLoc::get(&context());
  RuleLibrary &library = rules().library();
  if (!selectors.empty() && failed(library.select(selectors, nowhere)))
    return failure();
  for (const std::vector<std::string> &names : {options().disabled, options().whyNot})
    for (const std::string &name : library.currentNames(names))
      if (!library.find(name, nullptr, nowhere))
        return failure();
  if (options().params.empty())
    return success();

  auto defined = parameters(script);
  if (failed(defined))
    return failure();
  std::vector<std::string> known;
  for (const ScriptParameter &parameter : *defined)
    known.push_back(parameter.name);
  // A user's rule may read a parameter that only the command line sets.
  for (const Rule &rule : library.loaded())
    for (const std::string &name : rule.parameters)
      known.push_back(name);
  for (const auto &[name, value] : options().params)
    if (!llvm::is_contained(known, name))
      return emitError(nowhere) << "no parameter is named '" << name << "'" << suggest(name, known);
  return success();
}
