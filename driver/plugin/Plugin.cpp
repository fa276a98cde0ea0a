// What `mlir-opt` loads: our dialects, the `transform.whittle` ops and the `whittle` pass.
#include "Config.h"
#include "constants/Evaluate.h"
#include "dialect/Registry.h"
#include "script/TransformOps.h"
#include "session/Session.h"
#include "support/Limits.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Support/thread.h"

#include <unistd.h>

using namespace mlir;
using namespace whittle;
namespace cl = llvm::cl;

/// The attribute of a script's entry point that holds the pass's options, for its ops.
constexpr StringLiteral optionsAttr = "whittle.options";

static void registerDialectsAndOps(DialectRegistry &registry) {
  registerOwnDialects(registry);
  registerScriptOps(registry);
}

/// The host's stack is of the usual size. A thread of its pool must keep the work, though: the
/// passes that we run wait for that pool.
static LogicalResult onLargeStack(function_ref<LogicalResult()> work) {
  if (gettid() != getpid())
    return work();
  LogicalResult result = failure();
  llvm::thread(std::optional(stackBytes), [&] { result = work(); }).join();
  return result;
}

namespace {
struct WhittlePass : PassWrapper<WhittlePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WhittlePass)
  WhittlePass() = default;
  // Copies run side by side, so each makes its own session.
  WhittlePass(const WhittlePass &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "whittle"; }
  StringRef getDescription() const override { return "Apply whittle's rules, and then a script"; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registerDialectsAndOps(registry);
  }

  std::unique_ptr<Session> makeSession(Location loc);

  LogicalResult initialize(MLIRContext *context) override {
    // A rule may build any op, and loading its dialect is not safe once passes run side by side.
    context->loadAllAvailableDialects();
    session = makeSession(UnknownLoc::get(context));
    return session ? session->checkNames(*rewrites, script) : failure();
  }

  void runOnOperation() override {
    if (!session)
      session = makeSession(getOperation().getLoc());
    if (!session)
      return signalPassFailure();
    auto run = [&] {
      if (failed(session->applyRules(getOperation(), *rewrites)))
        return failure();
      return script.empty() ? success() : session->runScript(getOperation(), script);
    };
    if (failed(onLargeStack(run)))
      signalPassFailure();
  }

  ListOption<std::string> rewrites{*this, "rewrites", cl::desc("Rules to apply first")};
  Option<std::string> script{*this, "script", cl::desc("The name or path of a Transform script")};
  Option<std::string> numerics{*this, "numerics", cl::desc("How exact results must be"),
                               cl::init(toString(whittle::Options().numerics).str())};
  ListOption<std::string> catalogs{*this, "catalog", cl::desc("Folders of rules and scripts")};
  Option<std::string> cpu{*this, "cpu", cl::desc("The CPU to compile for (default: this one)")};
  Option<unsigned> threads{*this, "threads", cl::desc("Threads that the code uses")};
  ListOption<std::string> params{*this, "param", cl::desc("A script's parameters, as NAME=VALUE")};

  std::unique_ptr<Session> session;
};

/// The session of one run of upstream's interpreter.
struct InterpreterSession : transform::TransformState::Extension {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(InterpreterSession)
  InterpreterSession(transform::TransformState &state, std::unique_ptr<Session> session)
      : Extension(state), session(std::move(session)) {}
  std::unique_ptr<Session> session;
};
} // namespace

std::unique_ptr<Session> WhittlePass::makeSession(Location loc) {
  auto fail = [&](const Twine &message) { return mlir::emitError(loc, message), nullptr; };
  std::optional<Numerics> mode = parseNumerics(numerics);
  if (!mode)
    return fail("no numerics mode is named '" + numerics + "'");
  if (threads > maxThreads)
    return fail("threads must be at most " + Twine(maxThreads));
  whittle::Options options;
  options.catalogs = *catalogs;
  options.numerics = *mode;
  options.cpu = cpu;
  options.threads = threads;
  options.evaluate = evaluateConstants;
  for (StringRef param : params)
    if (!options.setParam(param))
      return fail("param takes NAME=INTEGER, not '" + param + "'");
  auto made = Session::create(std::move(options), loc.getContext());
  return made ? std::move(*made) : fail(llvm::toString(made.takeError()));
}

static Session *sessionFor(Operation *op, transform::TransformState &state) {
  if (auto *known = state.getExtension<InterpreterSession>())
    return known->session.get();
  // Not on the module, as preloading a script keeps only its sequences.
  Operation *holder = op;
  if (auto script = op->getParentOfType<ModuleOp>())
    for (Operation &sequence : script.getOps())
      if (sequence.hasAttr(optionsAttr))
        holder = &sequence;
  WhittlePass settings;
  if (Attribute given = holder->getAttr(optionsAttr)) {
    auto text = dyn_cast<StringAttr>(given);
    auto ignore = [](const Twine &) { return failure(); };
    if (!text || failed(settings.initializeOptions(text, ignore)) || !settings.script.empty() ||
        !settings.rewrites.empty()) {
      emitError(holder->getLoc()) << optionsAttr << " must be a string that sets some of numerics, "
                                  << "catalog, cpu, threads and param, not " << given;
      return nullptr;
    }
  }
  std::unique_ptr<Session> session = settings.makeSession(holder->getLoc());
  return session ? state.addExtension<InterpreterSession>(std::move(session)).session.get()
                 : nullptr;
}

static LogicalResult lendEngine(Operation *op, transform::TransformState &state,
                                function_ref<LogicalResult(RuleEngine &)> action) {
  Session *session = sessionFor(op, state);
  if (!session)
    return failure();
  // A script often lies in the module that it transforms, where it would be folded and lowered too.
  // It waits in another module, so that its sequences still find each other.
  OwningOpRef<ModuleOp> aside = ModuleOp::create(op->getLoc());
  Block *script = aside->getBody();
  auto root = dyn_cast<ModuleOp>(state.getTopLevel());
  if (root)
    for (Operation &child : llvm::make_early_inc_range(root.getOps()))
      if (isa<transform::TransformOpInterface>(child) || child.isAncestor(op) ||
          child.hasAttr(transform::TransformDialect::kWithNamedSequenceAttrName))
        child.moveBefore(script, script->end());
  state.addExtension<EngineLink>(session->rules(), session->catalog());
  LogicalResult result = onLargeStack([&] { return action(session->rules()); });
  state.removeExtension<EngineLink>();
  if (root)
    root.getBody()->getOperations().splice(root.getBody()->end(), script->getOperations());
  return result;
}

static void registerPassAndEngine() {
  PassRegistration<WhittlePass>();
  EngineLink::lend = lendEngine;
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "whittle", WHITTLE_VERSION, registerPassAndEngine};
}

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "whittle", WHITTLE_VERSION, [](DialectRegistry *registry) {
            registerDialectsAndOps(*registry);
            registerPassAndEngine();
          }};
}
