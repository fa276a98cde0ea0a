// Checks structural rules by running example programs.
#pragma once

#include "verify/Annotations.h"
#include "verify/Bench.h"

#include "llvm/ADT/SetVector.h"

#include <deque>

namespace whittle::verifier {

/// A rule, and how far its examples have come.
struct Subject {
  const Rule *rule;
  Finding *finding;
  Annotations notes;
  std::vector<const SourceFile *> examples;
  bool isOwn = false;     ///< Whether the examples were made from its match side.
  bool isDone = false;    ///< Whether it has fired in one that ran, or is beyond help.
  bool wasSuited = false; ///< Whether it was tried for a CPU that its guards accept.
  bool firesOnSomeCpu = false, needsOtherCpu = false, isInReference = false;
  bool isVaried = false;
  const SourceFile *sketches = nullptr; ///< Until it has fired in them.
  Finding judged;                       ///< By the interpreter.
  std::set<const SourceFile *> passed;  ///< As machine code.
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>> types;
};

class Examiner {
public:
  /// `findings` holds what the scalar check made of each rule, and gets the final word.
  Examiner(Session &session, llvm::ArrayRef<Rule *> rules, std::vector<Finding> &findings);
  void run();

private:
  static void giveUp(Subject &subject, std::string reason);
  void findExamples(Subject &subject);
  void borrowExamples();
  void trySettings();
  void tryOne(const std::string &cpu, Numerics mode);
  void record(Subject &subject, const Recipe &recipe, const Finding &finding);
  void recordJudged(Subject &subject, const Recipe &recipe, const Execution &execution);
  void recordScript(const Recipe &recipe, const Execution &execution,
                    llvm::ArrayRef<Subject *> owners);
  void blame(const Recipe &recipe, const Execution &execution, const Finding &finding,
             llvm::ArrayRef<Subject *> owners);
  void checkAgainstOthers();
  void varyFirings(const std::string &cpu, Numerics mode);
  void conclude(Subject &subject);

  Session &session;
  Bench bench;
  std::deque<SourceFile> generated;
  std::vector<Subject> subjects;
  /// A refuted rule that later runs of an example leave out, so that the others get their turn.
  std::map<const SourceFile *, std::string> spoilers;
  /// Runs that passed, by the rules which the reference used too.
  std::map<Subject *, std::pair<Recipe, Execution>> circular;
};

} // namespace whittle::verifier
