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

#include <mutex>

using namespace mlir;
using namespace whittle;
namespace cl = llvm::cl;

/// The attribute of a script's module that holds the pass's options, for its ops.
constexpr StringLiteral optionsAttr = "whittle.options";

static void registerDialectsAndOps(DialectRegistry &registry) {
  registerOwnDialects(registry);
  registerScriptOps(registry);
}

/// The host's threads have stacks of the usual size.
static LogicalResult onLargeStack(function_ref<LogicalResult()> work) {
  LogicalResult result = failure();
  llvm::thread(std::optional(stackBytes), [&] { result = work(); }).join();
  return result;
}

namespace {
struct WhittlePass : PassWrapper<WhittlePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WhittlePass)
  WhittlePass() = default;
  // The pass manager copies the options' values itself.
  WhittlePass(const WhittlePass &other)
      : PassWrapper(other), session(other.session), busy(other.busy) {}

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
    // The copies of this pass share a session, which serves one module at a time.
    std::scoped_lock lock(*busy);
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

  std::shared_ptr<Session> session;
  std::shared_ptr<std::mutex> busy = std::make_shared<std::mutex>();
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
  Operation *holder = op;
  while (holder->getParentOp() && !holder->hasAttr(optionsAttr))
    holder = holder->getParentOp();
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
  SmallVector<Operation *> script;
  auto root = dyn_cast<ModuleOp>(state.getTopLevel());
  if (root)
    for (Operation &child : llvm::make_early_inc_range(root.getOps()))
      if (isa<transform::TransformOpInterface>(child) || child.isAncestor(op) ||
          child.hasAttr(transform::TransformDialect::kWithNamedSequenceAttrName))
        script.emplace_back(&child)->remove();
  state.addExtension<EngineLink>(session->rules(), session->catalog());
  LogicalResult result = onLargeStack([&] { return action(session->rules()); });
  state.removeExtension<EngineLink>();
  for (Operation *child : script)
    root.push_back(child);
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
