#include "verify/Execution.h"

#include "abi/Lower.h"
#include "rules/Engine.h"
#include "verify/Instances.h"
#include "verify/Workers.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Execution::End;

constexpr unsigned secondsToCompile = 600;

std::string verifier::keyOf(const Rule &rule) { return rule.name + " (" + rule.where() + ")"; }

OwningOpRef<ModuleOp> verifier::parseExample(Session &session, const SourceFile &example) {
  return session.parseProgram(llvm::MemoryBuffer::getMemBuffer(example.text, example.origin));
}

/// Loads the rule's file, since its name alone may be another's too. Null if it is not there.
static FailureOr<Rule *> ruleFor(Session &session, StringRef key, bool asScriptsDo) {
  StringRef file = key.split(" (").second.rsplit(':').first;
  // Scripts take the built-in file, even where one of that path lies on disk.
  if (asScriptsDo && session.catalog().find(file))
    file.consume_back(".pdll");
  auto rules = session.rules().library().select(file.str(), UnknownLoc::get(&session.context()));
  if (failed(rules))
    return failure();
  auto found = llvm::find_if(*rules, [&](Rule *loaded) { return keyOf(*loaded) == key; });
  return found == rules->end() ? nullptr : *found;
}

/// Fires a rule at each op that the program has now, but not at those it makes, and collects the
/// functions in which it did.
static LogicalResult fireEverywhere(const Recipe &recipe, ModuleOp program,
                                    DenseSet<Operation *> &changed) {
  Session &session = *recipe.session;
  struct Tracker : RewriterBase::Listener {
    void notifyOperationErased(Operation *op) override { erased.insert(op); }
    DenseSet<Operation *> erased;
  } tracker;
  FailureOr<Rule *> rule = ruleFor(session, keyOf(*recipe.first), /*asScriptsDo=*/false);
  if (failed(rule) || !*rule)
    return rule;
  std::deque<Native> natives;
  if (recipe.onlyFires)
    assumeFeatures(**rule, natives);

  std::vector<std::pair<Operation *, Operation *>> ops;
  for (Operation &function : program)
    function.walk([&](Operation *op) { ops.emplace_back(op, &function); });
  IRRewriter rewriter(program.getContext(), &tracker);
  for (auto [op, function] : ops) {
    FailureOr<bool> fired = tracker.erased.contains(op)
                                ? FailureOr<bool>(false)
                                : session.rules().fire(**rule, op, rewriter);
    if (failed(fired) || *fired)
      changed.insert(function);
    if (failed(fired))
      return failure();
  }
  return verify(program);
}

static Execution execute(const Recipe &recipe) {
  Session &session = *recipe.session;
  RuleLibrary &library = session.rules().library();
  FirstError error(&session.context());
  OwningOpRef<ModuleOp> program = parseExample(session, *recipe.example);
  std::optional<std::vector<Signature>> exports = program ? findExports(*program) : std::nullopt;
  if (!exports)
    return {End::Failed, error.take()};
  OwningOpRef<ModuleOp> original = program->clone();

  Execution execution;
  DenseSet<Operation *> changed;
  if (recipe.first) {
    bool isValid = succeeded(fireEverywhere(recipe, *program, changed));
    if (!changed.empty())
      execution.fired = {keyOf(*recipe.first)};
    if (!isValid)
      return {End::BadRewrite, error.take(), execution.fired};
    if (changed.empty() || recipe.onlyFires)
      return execution;
  }
  // Compiling is what costs, so functions that show nothing are dropped.
  bool changedCallee = llvm::any_of(changed, [&](Operation *op) {
    return !isa<func::FuncOp>(op) || !SymbolTable::symbolKnownUseEmpty(op, *program);
  });
  llvm::erase_if(*exports, [&](const Signature &signature) {
    Operation *function = program->lookupSymbol(signature.name);
    bool isWanted = recipe.function.empty()
                        ? !recipe.first || changedCallee || changed.contains(function)
                        : signature.name == recipe.function;
    if (function && !isWanted && SymbolTable::symbolKnownUseEmpty(function, *program))
      function->erase();
    return !function || !isWanted;
  });
  if (exports->empty())
    return {End::NotRun};

  if (!recipe.disabled.empty())
    if (Rule *rule = ruleFor(session, recipe.disabled, /*asScriptsDo=*/true).value_or(nullptr))
      rule->disabled = true;
  if (!recipe.wanted.empty()) {
    OwningOpRef<ModuleOp> copy = program->clone();
    if (succeeded(lowerProgram(session, *copy, *exports, recipe.script)) &&
        llvm::none_of(library.loaded(), [&](const Rule &rule) {
          return rule.fired > 0 && recipe.wanted.contains(keyOf(rule));
        }))
      return execution;
  }
  std::unique_ptr<Executable> executable;
  bool isCompiled;
  if (llvm::errorToBool(checkHostEmulates(session.target()))) {
    isCompiled = succeeded(lowerProgram(session, *program, *exports, recipe.script));
  } else {
    executable =
        Executable::compile(session, *program, *exports, recipe.script, /*mayEmulate=*/true);
    isCompiled = executable != nullptr;
  }
  for (const Rule &rule : library.loaded())
    if (rule.fired > 0 && !recipe.first)
      execution.fired.insert(keyOf(rule));
  if (!isCompiled)
    return {End::Failed, error.take(), execution.fired};
  if (!executable)
    return execution;
  execution.end = End::Ran;
  for (const Signature &signature : *exports)
    execution.outcomes[signature.name] = Cases(*original, signature).run(*executable);
  return execution;
}

std::vector<Execution> verifier::executeAll(ArrayRef<Recipe> recipes, unsigned workers) {
  std::vector<JobResult> results =
      runJobs(recipes.size(), workers, secondsToCompile, [&](size_t index) {
        Execution execution = execute(recipes[index]);
        std::vector<std::string> parts = {
            std::string(1, char(execution.end)), execution.error,
            pack(std::vector(execution.fired.begin(), execution.fired.end()))};
        for (const auto &[name, outcomes] : execution.outcomes)
          parts.insert(parts.end(), {name, pack(outcomes)});
        return pack(parts);
      });

  std::vector<Execution> executions;
  for (const JobResult &result : results) {
    if (!result.crash.empty()) {
      executions.push_back({End::Failed, "the compiler " + result.crash});
      continue;
    }
    std::vector<std::string> parts = unpack(result.output), fired = unpack(parts[2]);
    executions.push_back({End(parts[0][0]), parts[1], {fired.begin(), fired.end()}});
    for (size_t index = 3; index < parts.size(); index += 2)
      executions.back().outcomes[parts[index]] = unpack(parts[index + 1]);
  }
  return executions;
}
