// Compiles an example in one way, and runs its functions.
#pragma once

#include "rules/Rule.h"
#include "session/Session.h"
#include "verify/Cases.h"

#include <set>

namespace whittle::verifier {

/// Tells a rule from all others, in every session.
std::string keyOf(const Rule &rule);

/// Loads the rule's file, since its name alone may be another's too. Null if it is not there.
mlir::FailureOr<Rule *> ruleFor(Session &session, llvm::StringRef key, bool asScriptsDo);

/// More than one, so that rules for threads fire on any host.
constexpr unsigned exampleThreads = 2;

struct Recipe {
  Session *session;
  const SourceFile *example;
  std::string script = "reference";
  /// A rule to fire once at each op beforehand. Only the functions that it changes, and that the
  /// interpreter cannot run, are compiled.
  const Rule *first = nullptr;
  std::string disabled;   ///< A rule's key.
  std::string function;   ///< The only one to compile, if any.
  bool onlyFires = false; ///< Then it only asks whether `first` fires, on a CPU that suits it.
  /// If there are any, no code is generated unless the script fires one of these rules.
  std::set<std::string> wanted;
  std::set<std::string> watched; ///< Rules whose firings in the script are judged one by one.
  bool isSketch = false;         ///< Whether the example is made up, and not worth compiling.
  bool isStandard = false;       ///< Then the interpreter gives the outcomes where it can.
  bool varies = false; ///< Then only variations of those firings are judged, and no code is made.

  /// Adds to a refutation what it takes to repeat it.
  void describe(Finding &finding) const;
  bool operator==(const Recipe &) const = default;
};

struct Execution {
  enum class End : uint8_t { Ran, NotRun, Failed };
  End end = End::NotRun;
  std::string error;
  std::set<std::string> fired; ///< Rules' keys. With `first`, only that one.
  std::map<std::string, std::vector<Outcome>> outcomes; ///< By function.
  std::map<std::string, Finding> judged; ///< What the interpreter made of each rule's firings.
};

/// Each in a process of its own.
std::vector<Execution> executeAll(llvm::ArrayRef<Recipe> recipes, unsigned workers);

/// Null after printing diagnostics.
mlir::OwningOpRef<mlir::ModuleOp> parseExample(Session &session, const SourceFile &example);

} // namespace whittle::verifier
