#include "verify/Examples.h"

#include "natives/Natives.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Execution::End;

/// How many of the catalog's examples are run for a rule that names none.
constexpr size_t mostBorrowed = 6;
/// What a script makes depends on the CPU. With these, every host tries the same variations of it.
constexpr StringLiteral cpusForVariations[] = {"haswell", "icelake-server"};

/// Whether the target has the features that the rule's own guards name, and lacks those they
/// forbid.
static bool suits(const Rule &rule, const Target &target) {
  for (auto guard : rule.pattern->getRegion(0).getOps<pdl::ApplyNativeConstraintOp>()) {
    Item name = guard.getName() == "HasFeature" ? Bindings().get(guard.getArgs()[0]) : Item();
    auto has = [&](Attribute feature) { return target.has(nameIn(feature).value_or("")); };
    if (const auto *attr = std::get_if<Attribute>(&name))
      if (llvm::any_of(asList(*attr), has) == guard.getIsNegated())
        return false;
  }
  return true;
}

void Examiner::giveUp(Subject &subject, std::string reason) {
  if (subject.finding->verdict != Verdict::Refuted)
    *subject.finding = {Verdict::Unchecked, "none", {}, std::move(reason)};
  subject.passed.clear();
  subject.judged = {};
  subject.sketches = nullptr;
  subject.isDone = true;
}

Examiner::Examiner(Session &session, ArrayRef<Rule *> rules, std::vector<Finding> &findings)
    : session(session), bench(session) {
  for (auto [rule, finding] : llvm::zip(rules, findings))
    findExamples(subjects.emplace_back(Subject{rule, &finding, Annotations::of(*rule)}));
}

void Examiner::findExamples(Subject &subject) {
  Finding &finding = *subject.finding;
  if (finding.verdict == Verdict::Refuted ||
      (finding.verdict == Verdict::Unchecked && !finding.reason.empty() && finding.program.empty()))
    return void(subject.isDone = true);
  if (!subject.notes.error.empty())
    return giveUp(subject, subject.notes.error);
  for (const std::string &name : subject.notes.examples) {
    llvm::Expected<const SourceFile *> file = session.catalog().resolve(*subject.rule->file, name);
    if (!file || !*file)
      return giveUp(subject, file ? "cannot find its example '" + name + "'"
                                  : llvm::toString(file.takeError()));
    subject.examples.push_back(*file);
  }
  if (subject.examples.empty() && !finding.program.empty()) {
    subject.examples = {
        &generated.emplace_back(SourceFile{"", "programs from its match side", finding.program})};
    subject.notes.script.clear();
    subject.isOwn = true;
  }
  if (!finding.sketches.empty())
    subject.sketches =
        &generated.emplace_back(SourceFile{"", "programs from its match side", finding.sketches});
  // What fires on scalars needs no search for a setting in which its examples fire too.
  subject.isDone = subject.examples.empty() && finding.verdict != Verdict::Unchecked;
}

void Examiner::record(Subject &subject, const Recipe &recipe, const Finding &finding) {
  if (subject.finding->verdict == Verdict::Refuted)
    return;
  if (finding.verdict == Verdict::Refuted) {
    *subject.finding = finding;
    subject.finding->isByScript = !recipe.first;
  } else if (finding.verdict == Verdict::Unchecked) {
    return giveUp(subject, finding.reason);
  } else if (!subject.isDone || !subject.passed.empty()) {
    subject.passed.insert(recipe.example);
    subject.types.insert_range(finding.types);
  }
  subject.isDone = true;
}

void Examiner::recordJudged(Subject &subject, const Recipe &recipe, const Execution &execution) {
  auto entry = execution.judged.find(keyOf(*subject.rule));
  if (entry == execution.judged.end() ||
      (subject.isDone && !subject.finding->reason.empty() && !subject.isOwn &&
       entry->second.verdict != Verdict::Refuted))
    return;
  if (recipe.isSketch)
    subject.sketches = nullptr;
  // A rule that corrects upstream's pass is meant to change what that has made.
  if (entry->second.verdict == Verdict::Refuted)
    return subject.notes.correctsUpstream && !recipe.first ? void()
                                                           : record(subject, recipe, entry->second);
  subject.judged.absorb(entry->second);
  subject.isDone |=
      entry->second.verdict == Verdict::Tested && (!recipe.isSketch || subject.examples.empty());
}

void Examiner::tryOne(const std::string &cpu, Numerics mode) {
  std::vector<Recipe> recipes;
  // Rules that name the same example and script share a run.
  std::vector<std::vector<Subject *>> owners;
  std::map<std::tuple<Session *, const SourceFile *, std::string>, size_t> planned;
  for (Subject &subject : subjects) {
    const Annotations &notes = subject.notes;
    bool isFirstTry = cpu == session.options().cpu && mode == subject.rule->numerics;
    bool triesExamples =
        !subject.isDone && !subject.examples.empty() &&
        (subject.finding->verdict == Verdict::Unchecked || subject.isOwn || isFirstTry);
    if ((!triesExamples && !subject.sketches) || mode < subject.rule->numerics ||
        subject.finding->verdict == Verdict::Refuted ||
        (!notes.cpus.empty() && !llvm::is_contained(notes.cpus, cpu)))
      continue;
    llvm::Expected<Session *> there = bench.sessionFor({mode, cpu, notes.params});
    if (!there) {
      giveUp(subject, llvm::toString(there.takeError()));
      continue;
    }
    if (!suits(*subject.rule, (*there)->target()))
      continue;
    if (subject.sketches) {
      recipes.push_back({.session = *there,
                         .example = subject.sketches,
                         .first = subject.rule,
                         .isSketch = true});
      owners.push_back({&subject});
    }
    for (const SourceFile *example :
         triesExamples ? ArrayRef(subject.examples) : ArrayRef<const SourceFile *>()) {
      subject.wasSuited = true;
      if (notes.script.empty()) {
        recipes.push_back({*there, example, "reference", subject.rule});
        owners.push_back({&subject});
        continue;
      }
      auto [run, isNew] = planned.try_emplace({*there, example, notes.script}, recipes.size());
      if (isNew) {
        recipes.push_back({*there, example, notes.script, nullptr, spoilers[example]});
        owners.emplace_back();
      }
      owners[run->second].push_back(&subject);

      recipes[run->second].watched.insert(keyOf(*subject.rule));
      // On another CPU or in another mode, the rules that are left mostly still do not fire.
      if (cpu != session.options().cpu || mode >= Numerics::Int8)
        recipes[run->second].wanted.insert(keyOf(*subject.rule));
    }
  }

  for (auto [recipe, execution, sharers] : llvm::zip(recipes, bench.execute(recipes), owners)) {
    Subject *owner = sharers.front();
    if (!recipe.first) {
      recordScript(recipe, execution, sharers);
    } else if (execution.end == End::NotRun) {
      owner->needsOtherCpu |= !execution.fired.empty() && !recipe.isSketch;
    } else if (recipe.isSketch) {
      giveUp(*owner, "on programs from its match side, " + execution.error);
    } else {
      Finding finding = bench.judge(recipe, execution);
      // Valid ops that the reference cannot lower do not make a rule false.
      if (finding.verdict == Verdict::Refuted && execution.end == End::Failed)
        finding = {
            Verdict::Unchecked, "none", {}, "its result does not compile: " + finding.reason};
      record(*owner, recipe, finding);
      if (owner->finding->verdict == Verdict::Unchecked && finding.verdict == Verdict::Tested &&
          bench.reference(recipe.example).fired.contains(keyOf(*owner->rule)))
        circular.try_emplace(owner, recipe, execution);
    }
    for (Subject *subject : sharers)
      recordJudged(*subject, recipe, execution);
  }
}

void Examiner::trySettings() {
  std::vector<std::string> cpus = {session.options().cpu};
  auto add = [&](const std::string &cpu) {
    if (!llvm::is_contained(cpus, cpu))
      cpus.push_back(cpu);
  };
  for (const char *cpu : {"haswell", "x86-64", "skylake-avx512", "cascadelake"})
    add(cpu);
  for (const Subject &subject : subjects)
    llvm::for_each(subject.notes.cpus, add);
  for (const std::string &cpu : cpus)
    for (Numerics mode : allNumerics)
      tryOne(cpu, mode);
}

/// The catalog's examples that may hold the rule's root, the general ones first.
static std::vector<const SourceFile *> spareExamples(Session &session, const Rule &rule) {
  std::vector<const SourceFile *> files = session.catalog().list("rewrites/", ".mlir");
  llvm::erase_if(files, [&](const SourceFile *file) {
    return !StringRef(file->path).contains("/examples/") ||
           (rule.rootName && !StringRef(file->text).contains(rule.rootName->stripDialect()));
  });
  auto rank = [](const SourceFile *file) {
    return std::pair(!file->path.starts_with("rewrites/examples/"), StringRef(file->path));
  };
  llvm::sort(files, [&](const SourceFile *a, const SourceFile *b) { return rank(a) < rank(b); });
  return files;
}

/// Gives each rule that names no example those of the catalog in which it fires, and finds out
/// whether a rule that no CPU has suited would fire on one that did.
void Examiner::borrowExamples() {
  std::vector<Recipe> recipes;
  std::vector<Subject *> owners;
  for (Subject &subject : subjects) {
    std::vector<const SourceFile *> own = std::exchange(subject.examples, {});
    subject.firesOnSomeCpu = std::exchange(subject.sketches, nullptr);
    if (subject.isDone || subject.wasSuited)
      continue;
    // What a script does for a CPU that was not tried cannot be told.
    if (!own.empty() && !subject.notes.script.empty()) {
      subject.firesOnSomeCpu = true;
      continue;
    }
    Session *there =
        llvm::cantFail(bench.sessionFor({subject.rule->numerics, session.options().cpu}));
    for (const SourceFile *file : own.empty() ? spareExamples(session, *subject.rule) : own)
      recipes.push_back(
          {.session = there, .example = file, .first = subject.rule, .onlyFires = true});
    owners.resize(recipes.size(), &subject);
    subject.notes.script.clear();
  }
  for (auto [recipe, execution, owner] : llvm::zip(recipes, bench.execute(recipes), owners)) {
    owner->firesOnSomeCpu |= !execution.fired.empty();
    if (!execution.fired.empty() && owner->examples.size() < mostBorrowed)
      owner->examples.push_back(recipe.example);
  }
}

/// A rule that the reference uses too has so far been compared with itself.
void Examiner::checkAgainstOthers() {
  std::vector<Recipe> recipes;
  std::erase_if(circular, [](const auto &entry) { return entry.first->judged.programs > 0; });
  for (const auto &[subject, run] : circular) {
    recipes.push_back(bench.referenceFor(run.first.example));
    recipes.back().disabled = keyOf(*subject->rule);
  }
  for (auto [entry, without] : llvm::zip(circular, bench.execute(recipes))) {
    auto &[subject, run] = entry;
    Finding finding = bench.judge(run.first, run.second, &without);
    subject->isInReference = finding.verdict != Verdict::Tested;
    if (finding.verdict != Verdict::Refuted || subject->notes.correctsUpstream)
      continue;
    finding.reason +=
        ", against 'reference' without it; if that is wrong, say 'Corrects: upstream'";
    record(*subject, run.first, finding);
  }
}

void Examiner::varyFirings(const std::string &cpu, Numerics mode) {
  std::vector<Recipe> recipes;
  for (Subject &subject : subjects) {
    const Annotations &notes = subject.notes;
    if (subject.isVaried || notes.script.empty() || subject.judged.programs == 0 ||
        subject.finding->verdict == Verdict::Refuted || mode < subject.rule->numerics ||
        (notes.cpus.empty() ? !llvm::is_contained(cpusForVariations, cpu) : notes.cpus[0] != cpu))
      continue;
    Session *there =
        llvm::expectedToOptional(bench.sessionFor({mode, cpu, notes.params})).value_or(nullptr);
    if (!there || !suits(*subject.rule, there->target()))
      continue;
    for (const SourceFile *example : subject.examples) {
      auto run = llvm::find_if(recipes, [&](const Recipe &recipe) {
        return recipe.session == there && recipe.example == example &&
               recipe.script == notes.script;
      });
      if (run == recipes.end())
        run = recipes.insert(
            run, {.session = there, .example = example, .script = notes.script, .varies = true});
      run->watched.insert(keyOf(*subject.rule));
    }
  }
  for (auto [recipe, execution] : llvm::zip(recipes, bench.execute(recipes)))
    for (Subject &subject : subjects)
      if (std::string key = keyOf(*subject.rule); recipe.watched.contains(key)) {
        subject.isVaried |= execution.fired.contains(key);
        if (auto entry = execution.judged.find(key); entry != execution.judged.end())
          record(subject, recipe, entry->second);
      }
}

void Examiner::conclude(Subject &subject) {
  Finding &finding = *subject.finding;
  if (finding.verdict == Verdict::Refuted)
    return;
  if (const Finding &judged = subject.judged; !subject.passed.empty() || judged.programs > 0) {
    auto some = [](size_t count, StringRef noun) {
      return (Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
    };
    bool isBounded = !judged.covers.empty() && !judged.isOpen;
    std::vector<std::string> ways;
    if (finding.verdict != Verdict::Unchecked)
      ways.push_back(finding.method);
    if (isBounded)
      ways.push_back((judged.regroups ? "equal polynomials in " : "equal terms in ") +
                     some(judged.covers.size(), "program"));
    if (size_t sampled = judged.programs - (isBounded ? judged.covers.size() : 0))
      ways.push_back("interpreted " + some(sampled, "program"));
    if (!subject.passed.empty())
      ways.push_back((subject.isOwn ? "ran programs from its match side"
                                    : "ran " + some(subject.passed.size(), "example")) +
                     (subject.isInReference ? ", whose reference needs this rule too" : ""));
    if (judged.programs == 0 && !judged.reason.empty())
      ways.push_back("not interpreted, as " + judged.reason);
    if (finding.verdict == Verdict::Unchecked) {
      finding = judged;
      finding.verdict = isBounded ? Verdict::Bounded : Verdict::Tested;
      for (const std::string &type : subject.types)
        finding.addType(type);
    }
    finding.method = llvm::join(ways, "; ");
  } else if (!subject.isDone && finding.verdict == Verdict::Unchecked) {
    const Annotations &notes = subject.notes;
    if (subject.needsOtherCpu || (!subject.wasSuited && subject.firesOnSomeCpu))
      finding = {Verdict::Skipped, "none", {}, "it needs another CPU"};
    else if (notes.examples.empty())
      finding.reason = "it fires on no program from its match side and on none of the catalog's "
                       "examples; name one in a comment line 'Examples: FILE.mlir'";
    else
      finding.reason = "it fires on none of its examples" +
                       (notes.script.empty() ? "" : " under the script '" + notes.script + "'");
  }
  if (finding.verdict <= Verdict::Tested)
    finding.reason.clear();
}

void Examiner::run() {
  trySettings();
  std::set<std::string> cpus(std::begin(cpusForVariations), std::end(cpusForVariations));
  for (const Subject &subject : subjects)
    cpus.insert(subject.notes.cpus.begin(), subject.notes.cpus.end());
  for (const std::string &cpu : cpus)
    for (Numerics mode : allNumerics)
      varyFirings(cpu, mode);
  borrowExamples();
  trySettings();
  checkAgainstOthers();
  for (Subject &subject : subjects)
    conclude(subject);
}
