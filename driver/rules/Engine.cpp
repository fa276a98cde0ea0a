#include "rules/Engine.h"

#include "rules/Match.h"
#include "rules/Rewrite.h"
#include "rules/Watcher.h"
#include "support/Suggest.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;

RuleEngine::RuleEngine(MLIRContext &context, llvm::SourceMgr &sources, Catalog &catalog,
                       NativeTable table, const Options &options, const Target &target)
    : options(options), target(target), context(context), natives(std::move(table)),
      rules(context, sources, catalog, natives, options), inliner(catalog, rules) {
  context.getOrLoadDialect<TemplateDialect>();
  for (const auto &[name, value] : options.params)
    define(name, value);
  // By default the number is chosen where the code runs, which may have more cores than this
  // machine.
  define("threads", options.threads ? options.threads : std::max(target.threads, 2U));
}

LogicalResult RuleEngine::declare(StringRef script) {
  if (declared.try_emplace(script, true).second && failed(runDeclarations(script))) {
    declared[script] = false;
    ++mistakes;
  }
  return success(declared[script]);
}

bool RuleEngine::mayFold(Operation *op, bool plainly) {
  const Trust::Terms *terms =
      succeeded(declare(trustScript)) ? trust.termsFor(op->getName()) : nullptr;
  return terms && (!plainly || terms->isEssential) &&
         !(terms->unless && matches(*terms->unless, op));
}

std::optional<int64_t> RuleEngine::parameter(StringRef name, Location loc) {
  if (!parameters.contains(name) && failed(declare(defaultsScript)))
    return std::nullopt;
  if (std::string shipped = (replacedFolder + "targets/any_cpu").str();
      !parameters.contains(name) && rules.catalog.find("transform_scripts/" + shipped + ".mlir") &&
      failed(declare(shipped)))
    return std::nullopt;
  if (auto entry = parameters.find(name); entry != parameters.end())
    return used[name.str()] = entry->second;
  std::vector<std::string> known(parameters.keys().begin(), parameters.keys().end());
  emitError(loc) << "no parameter is named '" << name << "'" << suggest(name, known);
  return std::nullopt;
}

bool RuleEngine::match(Site &site, Operation *op, Bindings &bindings) {
  Rule &rule = site.rule;
  if (abandoned || (rule.rootName && *rule.rootName != op->getName()))
    return false;
  if (matchDepth == 0)
    answers.clear();
  llvm::SaveAndRestore deeper(matchDepth, matchDepth + 1);
  ++rule.tried;
  Mismatch why;
  if (whittle::match(site, op, bindings, rule.explained ? &why : nullptr))
    return !abandoned;
  // The driver comes back to an op many times, mostly to find the same thing.
  if (why.where && explained.insert({op->getLoc(), StringAttr::get(&context, why.reason)}).second) {
    InFlightDiagnostic remark = emitRemark(op->getLoc());
    remark << "'" << rule.name << "' does not match this " << op->getName();
    remark.attachNote(why.where) << why.reason;
    // A guard that a helper from another file holds says little without the rule's own line.
    auto place = dyn_cast<FileLineColLoc>(*why.where);
    if (!place || place.getFilename() != rule.file->origin)
      remark.attachNote(rule.pattern.getLoc()) << "in a helper of this rule";
  }
  return false;
}

bool RuleEngine::matches(Rule &rule, Operation *op) {
  IRRewriter builder(&context);
  Site site{*this, rule, builder, op->getLoc()};
  Bindings bindings;
  if (matchDepth == 0 || (rule.rootName && *rule.rootName != op->getName()))
    return match(site, op, bindings);
  // Without this, a predicate that asks about its operands takes exponential time on shared ones.
  auto [entry, isNew] = answers.try_emplace({&rule, op});
  if (isNew) {
    bool answer = match(site, op, bindings);
    answers[{&rule, op}] = answer;
    return answer;
  }
  if (!entry->second && !abandoned) {
    emitError(rule.pattern.getLoc()) << "'" << rule.name << "' never stops asking about itself";
    abandon();
  }
  return entry->second.value_or(false);
}

FailureOr<bool> RuleEngine::fire(Rule &rule, Operation *op, RewriterBase &rewriter) {
  Site site{*this, rule, rewriter, op->getLoc()};
  Bindings bindings;
  if (!match(site, op, bindings))
    return takeAbandoned() ? FailureOr<bool>() : FailureOr<bool>(false);
  ++rule.fired;
  Watcher *watcher = Watcher::of(*this);
  if (watcher)
    watcher->beforeFiring(rule, op);
  if (failed(rewrite(site, op, bindings, options.trace)) || takeAbandoned())
    return failure();
  if (watcher)
    watcher->afterFiring(rule);
  return true;
}

void RuleEngine::printSummary(raw_ostream &out) {
  for (const Rule &rule : rules.loaded())
    if (options.ruleStats && rule.tried > 0 && !rule.isPredicate)
      out << rule.name << ": fired " << rule.fired << " of " << rule.tried << " tries\n";
  for (const auto &[name, count] : upstreamFirings)
    out << "upstream's " << name << " ran " << count << " times\n";

  for (const std::string &name : rules.currentNames(options.whyNot)) {
    auto rule = llvm::find_if(rules.loaded(), [&](const Rule &r) { return r.name == name; });
    if (rule == rules.loaded().end()) {
      if (llvm::is_contained(rules.knownNames(), name))
        out << "'" << name << "' was never tried: no selector or script asked for it\n";
      continue;
    }
    out << rule->where() << ": '" << name << "' ";
    if (rule->tried > 0)
      out << "fired " << rule->fired << " times\n";
    else if (rule->disabled)
      out << "is disabled\n";
    else if (rule->numerics > options.numerics)
      out << "needs --numerics=" << toString(rule->numerics) << "\n";
    else
      out << "was never tried: it was not selected, or met no "
          << (rule->rootName ? rule->rootName->getStringRef() : "op") << "\n";
  }
}
