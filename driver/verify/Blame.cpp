// Shares out the credit, or the blame, for an example that a whole script compiled.
#include "verify/Examples.h"

#include "llvm/ADT/StringExtras.h"

using namespace whittle;
using namespace whittle::verifier;
using End = Execution::End;

/// A whole script went wrong. The culprit is the rule without which it goes right and changes
/// least.
void Examiner::blame(const Recipe &recipe, const Execution &execution, const Finding &finding,
                     llvm::ArrayRef<Subject *> owners) {
  auto names = [&](const Subject &subject) { return llvm::is_contained(owners, &subject); };
  std::set<std::string> suspects = execution.fired;
  for (const Subject &subject : subjects)
    if (execution.fired.empty() && names(subject))
      suspects.insert(keyOf(*subject.rule));
  // A rule that the error names, or whose own firing went wrong, saves trying all the others.
  std::set<std::string> accused;
  for (const std::string &key : suspects)
    if (llvm::StringRef(execution.error).contains(key.substr(key.find(" ("))))
      accused.insert(key);
  for (const Subject *subject : owners)
    if (auto own = execution.judged.find(keyOf(*subject->rule));
        own != execution.judged.end() && own->second.verdict == Verdict::Refuted &&
        !subject->notes.correctsUpstream)
      accused.insert(own->first);
  std::vector<Recipe> recipes;
  for (const std::string &suspect : accused.empty() ? suspects : accused) {
    recipes.push_back(recipe);
    recipes.back().disabled = suspect;
    recipes.back().function = finding.counterexample.getString("function").value_or("");
  }
  std::vector<Execution> executions = bench.execute(recipes);
  std::set<std::string> cleared, culprits;
  size_t mostFired = 0;
  for (auto [without, result] : llvm::zip(recipes, executions)) {
    if (result.end != End::Ran || bench.judge(without, result).verdict != Verdict::Tested)
      continue;
    cleared.insert(result.fired.begin(), result.fired.end());
    size_t kept =
        llvm::count_if(result.fired, [&](const auto &key) { return suspects.contains(key); });
    if (kept > std::exchange(mostFired, std::max(mostFired, kept)))
      culprits.clear();
    if (kept == mostFired)
      culprits.insert(without.disabled);
  }

  if (culprits.empty() && accused.size() == 1)
    culprits = accused;

  std::string reason = recipe.example->origin + " goes wrong with " +
                       finding.counterexample.getString("options")->str() + ": " + finding.reason +
                       (culprits.empty() ? "; no one rule is to blame"
                                         : "; it is right without " + llvm::join(culprits, " or "));
  for (Subject &subject : subjects) {
    std::string key = keyOf(*subject.rule);
    if (culprits.contains(key))
      record(subject, recipe, finding);
    else if (names(subject) && cleared.contains(key))
      record(subject, recipe, {Verdict::Tested, "", finding.types});
    else if (names(subject) && (suspects.contains(key) || (!subject.isDone && culprits.empty())))
      giveUp(subject, reason);
  }
  if (!culprits.empty())
    spoilers[recipe.example] = *culprits.begin();
}

/// Only the rules that asked for the run get credit, so that none passes in company and fails
/// alone.
void Examiner::recordScript(const Recipe &recipe, const Execution &execution,
                            llvm::ArrayRef<Subject *> owners) {
  Finding finding = execution.end == End::NotRun ? Finding() : bench.judge(recipe, execution);
  if (finding.verdict == Verdict::Refuted)
    return blame(recipe, execution, finding, owners);
  for (Subject *subject : owners) {
    std::string key = keyOf(*subject->rule);
    bool hasFired = execution.fired.contains(key);
    if (execution.end == End::NotRun) {
      subject->needsOtherCpu |= hasFired;
    } else if (hasFired || finding.verdict == Verdict::Unchecked) {
      record(*subject, recipe, finding);
      if (finding.verdict == Verdict::Tested && subject->finding->verdict == Verdict::Unchecked &&
          bench.reference(recipe.example).fired.contains(key))
        circular.try_emplace(subject, recipe, execution);
    }
  }
}
