#include "verify/Execution.h"

#include "abi/Lower.h"
#include "rules/Engine.h"
#include "verify/Firings.h"
#include "verify/Workers.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Execution::End;

constexpr unsigned secondsToCompile = 600;

std::string verifier::keyOf(const Rule &rule) { return rule.name + " (" + rule.where() + ")"; }

OwningOpRef<ModuleOp> verifier::parseExample(Session &session, const SourceFile &example) {
  return session.parseProgram(llvm::MemoryBuffer::getMemBuffer(example.text, example.origin));
}

FailureOr<Rule *> verifier::ruleFor(Session &session, StringRef key, bool asScriptsDo) {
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

void Recipe::describe(Finding &finding) const {
  const Options &options = session->options();
  finding.method = "examples";
  finding.program = example->text;
  finding.counterexample["example"] = asUtf8(example->origin);
  std::vector<std::string> flags = {"--script=" + script,
                                    ("--numerics=" + toString(options.numerics)).str()};
  if (!options.cpu.empty())
    flags.push_back("--cpu=" + options.cpu);
  if (!first)
    flags.push_back("--threads=" + std::to_string(exampleThreads));
  for (const auto &[name, value] : options.params)
    flags.push_back("--param=" + name + "=" + std::to_string(value));
  finding.counterexample["options"] = asUtf8(llvm::join(flags, " "));
  if (!finding.runArguments.empty())
    llvm::append_range(finding.runArguments, flags);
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
  std::vector<Signature> all = *exports;
  if (recipe.first)
    judgeDirectly(recipe, *program, *exports, execution);
  llvm::erase_if(*exports, [&](const Signature &signature) {
    std::string obstacle;
    auto outcomes =
        recipe.isStandard ? Cases(*original, signature).interpretAll(obstacle) : std::nullopt;
    if (outcomes)
      execution.end = End::Ran, execution.outcomes[signature.name] = *outcomes;
    return outcomes || (!recipe.function.empty() && signature.name != recipe.function);
  });
  if (exports->empty())
    return execution;
  // Compiling is what costs, so functions that show nothing are dropped.
  for (const Signature &signature : all)
    if (Operation *function = program->lookupSymbol(signature.name);
        function && SymbolTable::symbolKnownUseEmpty(function, *program) &&
        llvm::none_of(*exports, [&](const Signature &kept) { return kept.name == signature.name; }))
      function->erase();

  std::optional<FiringWatcher> watcher;
  if (!recipe.watched.empty())
    watcher.emplace(recipe, *original, *exports, execution);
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
  if (recipe.varies || llvm::errorToBool(checkHostEmulates(session.target()))) {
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
    return {End::Failed, error.take(), execution.fired, {}, execution.judged};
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
        llvm::json::Object judged;
        for (const auto &[key, finding] : execution.judged)
          judged[asUtf8(key)] = finding;
        parts.push_back(spell(llvm::json::Value(std::move(judged))));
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
    executions.back().judged =
        llvm::cantFail(llvm::json::parse<std::map<std::string, Finding>>(parts[3]));
    for (size_t index = 4; index < parts.size(); index += 2)
      executions.back().outcomes[parts[index]] = unpack(parts[index + 1]);
  }
  return executions;
}
