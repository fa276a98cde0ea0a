#include "verify/Bench.h"

#include "rules/Engine.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Execution::End;

llvm::Expected<Session *> Bench::sessionFor(const Setting &setting) {
  std::unique_ptr<Session> &session = sessions[setting];
  if (session)
    return session.get();
  Options options{main.options().catalogs, setting.mode,   setting.cpu,
                  exampleThreads,          setting.params, main.options().disabled};
  options.requireStages = true;
  options.evaluate = main.options().evaluate;
  options.params.insert(main.options().params.begin(), main.options().params.end());
  if (llvm::Error error = Session::create(options).moveInto(session))
    return error;
  return session.get();
}

Recipe Bench::referenceFor(const SourceFile *example) {
  return {.session = llvm::cantFail(sessionFor({})), .example = example, .isStandard = true};
}

/// Loads here, once, what each child would otherwise load for itself.
void Bench::warmUp(ArrayRef<Recipe> recipes) {
  constexpr size_t worthwhile = 4;
  for (const Recipe &recipe : recipes) {
    if (recipes.size() < worthwhile || recipe.first || recipe.isStandard ||
        !warm.emplace(recipe.session, recipe.script).second)
      continue;
    MLIRContext &context = recipe.session->context();
    FirstError reportedByTheChild(&context);
    OwningOpRef<ModuleOp> nothing = ModuleOp::create(UnknownLoc::get(&context));
    (void)recipe.session->runScript(*nothing, recipe.script);
  }
}

std::vector<Execution> Bench::execute(ArrayRef<Recipe> recipes) {
  warmUp(recipes);
  std::vector<Execution> executions = executeAll(recipes, workers);
  std::vector<Recipe> missing;
  for (auto [recipe, execution] : llvm::zip(recipes, executions))
    if (execution.end != End::NotRun && references.try_emplace(recipe.example).second)
      missing.push_back(referenceFor(recipe.example));
  for (auto [recipe, execution] : llvm::zip(missing, executeAll(missing, workers)))
    references[recipe.example] = std::move(execution);
  return executions;
}

Finding Bench::judge(const Recipe &recipe, const Execution &execution, const Execution *other) {
  const Execution &standard = other ? *other : reference(recipe.example);
  const std::string &origin = recipe.example->origin;
  Finding finding{Verdict::Unchecked, "none", {}, origin + " does not compile: " + standard.error};
  if (standard.end != End::Ran)
    return finding;

  const Options &options = recipe.session->options();
  OwningOpRef<ModuleOp> program = parseExample(main, *recipe.example);
  llvm::SetVector<Type> types;
  if (execution.end != End::Ran)
    finding = {Verdict::Refuted, "none", {}, execution.error};
  for (const auto &[name, outcomes] : execution.outcomes) {
    auto function = program->lookupSymbol<func::FuncOp>(name);
    Cases cases(*program, *Signature::get(function));
    for (Type type :
         llvm::concat<const Type>(function.getArgumentTypes(), function.getResultTypes()))
      types.insert(getElementTypeOrSelf(type));
    finding = cases.compare(standard.outcomes.at(name), outcomes, options.numerics);
    if (finding.verdict == Verdict::Tested)
      continue;
    std::string type;
    llvm::raw_string_ostream(type) << function.getFunctionType();
    finding.counterexample["types"] = type;
    finding.counterexample["function"] = asUtf8(name);
    if (finding.verdict == Verdict::Unchecked)
      finding.reason = origin + ": @" + name + ": " + finding.reason;
    break;
  }
  for (Type type : types)
    llvm::raw_string_ostream(finding.types.emplace_back()) << type;
  if (finding.verdict == Verdict::Refuted)
    recipe.describe(finding);
  return finding;
}
