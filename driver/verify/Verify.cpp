#include "verify/Verify.h"

#include "catalog/PdllText.h"
#include "rules/Engine.h"
#include "verify/Cycles.h"
#include "verify/Examples.h"
#include "verify/Sketch.h"
#include "verify/Workers.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned secondsForScalars = 600;

/// The files behind a selector that did not load as a whole.
static std::vector<const SourceFile *> filesBehind(Catalog &catalog, StringRef selector) {
  if (selector.ends_with(".pdll") && llvm::sys::fs::is_regular_file(selector)) {
    std::optional<const SourceFile *> file = llvm::expectedToOptional(catalog.open(selector));
    return file ? std::vector{*file} : std::vector<const SourceFile *>();
  }
  StringRef part = selector.rtrim('/');
  part.consume_front("rewrites/");
  part.consume_back(".pdll");
  std::string stem = ("rewrites/" + part).str();
  std::vector<const SourceFile *> files = catalog.list("rewrites/", ".pdll");
  llvm::erase_if(files, [&](const SourceFile *file) {
    std::vector<std::string> names = patternNames(*file);
    return names.empty() ||
           !(part.empty() || file->path == stem + ".pdll" ||
             StringRef(file->path).starts_with(stem + "/") || llvm::is_contained(names, selector));
  });
  return files;
}

/// Adds the rules that load to `rules`, and the others to `broken`.
static LogicalResult select(Session &session, const std::string &selector, SetVector<Rule *> &rules,
                            std::vector<Entry> &broken) {
  Location nowhere = UnknownLoc::get(&session.context());
  auto load = [&](const std::string &what) {
    FirstError error(&session.context());
    auto selected = session.rules().library().select(what, nowhere);
    if (failed(selected))
      return error.take();
    rules.insert_range(*selected);
    return std::string();
  };
  std::string error = load(selector);
  if (error.empty())
    return success();
  std::vector<const SourceFile *> files = filesBehind(session.catalog(), selector);
  if (files.empty())
    return emitError(nowhere) << error;
  for (const SourceFile *file : files) {
    std::string cause = files.size() == 1 ? error : load(file->origin);
    std::vector<std::string> names = patternNames(*file);
    if (names.empty())
      names.push_back(file->origin);
    for (const std::string &name : names)
      if (!cause.empty())
        broken.push_back({name, file->origin, 0, "", {Verdict::Unchecked, "none", {}, cause}});
  }
  return success();
}

/// What can be done with the rule alone, before any example.
static Finding checkAlone(Session &session, Rule &rule, const Effort &effort) {
  Finding finding = checkScalar(rule, session.rules(), effort);
  Annotations notes = Annotations::of(rule);
  // A rule in the middle of a script may count on what the earlier stages leave.
  if (finding.verdict == Verdict::Refuted || !notes.script.empty())
    return finding;
  std::string plainest = finding.covers.empty() ? "" : finding.covers.begin()->first;
  if (finding.verdict == Verdict::Unchecked && finding.reason.empty())
    plainest = finding.sketches = sketchPrograms(rule, session.rules(), !notes.examples.empty());
  else if (finding.verdict != Verdict::Unchecked &&
           !rule.rootName) // It may take other dialects' ops too.
    finding.sketches = sketchPrograms(rule, session.rules(), /*hasExamples=*/true);
  if (!plainest.empty())
    finding.warning =
        findCycle(session, rule, StringRef(plainest).split("func.func @case3(").first);
  return finding;
}

static std::vector<Finding> checkAllAlone(Session &session, ArrayRef<Rule *> rules, Effort effort) {
  // Loaded once here, and not in each child.
  loadDialects(session.context());
  effort.threads = session.target().threads;
  std::vector<Finding> findings;
  for (const JobResult &result : runJobs(
           rules.size(), effort.threads, effort.exhaustive ? 0 : secondsForScalars, [&](size_t i) {
             return llvm::formatv("{0}", toJSON(checkAlone(session, *rules[i], effort))).str();
           })) {
    llvm::Expected<Finding> finding = llvm::json::parse<Finding>(result.output);
    if (!finding)
      llvm::consumeError(finding.takeError());
    findings.push_back(
        finding ? *finding
                : Finding{Verdict::Unchecked, "none", {}, "applying it " + result.crash});
  }
  return findings;
}

FailureOr<std::vector<Entry>>
verifier::verifyRules(Session &session, ArrayRef<std::string> selectors, Effort effort) {
  SetVector<Rule *> rules;
  std::vector<Entry> entries;
  for (const std::string &selector :
       selectors.empty() ? std::vector{std::string()} : selectors.vec())
    if (failed(select(session, selector, rules, entries)))
      return failure();

  std::vector<Finding> findings = checkAllAlone(session, rules.getArrayRef(), effort);
  auto warnings =
      llvm::map_to_vector(findings, [](const Finding &finding) { return finding.warning; });
  Examiner(session, rules.getArrayRef(), findings).run();
  for (auto [rule, finding, warning] : llvm::zip(rules, findings, warnings)) {
    finding.warning = warning;
    SmallString<128> selector(rule->file->path.empty() ? rule->file->origin : rule->name);
    if (rule->file->path.empty())
      (void)llvm::sys::fs::make_absolute(selector);
    entries.push_back({rule->name, rule->file->origin, rule->line, std::string(selector), finding});
    if (!finding.runArguments.empty() && !finding.counterexample.get("options"))
      llvm::append_values(entries.back().finding.runArguments, "--script=reference",
                          ("--numerics=" + toString(rule->numerics)).str());
  }
  return entries;
}
