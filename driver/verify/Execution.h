// Compiles an example in one way, and runs its functions.
#pragma once

#include "rules/Rule.h"
#include "session/Session.h"
#include "verify/Cases.h"

#include <set>

namespace whittle::verifier {

/// Tells a rule from all others, in every session.
std::string keyOf(const Rule &rule);

struct Recipe {
  Session *session;
  const SourceFile *example;
  std::string script = "reference";
  /// A rule to fire once at each op beforehand. Only the functions that it changes are compiled.
  const Rule *first = nullptr;
  std::string disabled;   ///< A rule's key.
  std::string function;   ///< The only one to compile, if any.
  bool onlyFires = false; ///< Then it only asks whether `first` fires, on a CPU that suits it.
  /// If there are any, no code is generated unless the script fires one of these rules.
  std::set<std::string> wanted;

  bool operator==(const Recipe &) const = default;
};

struct Execution {
  enum class End : uint8_t { Ran, NotRun, BadRewrite, Failed };
  End end = End::NotRun;
  std::string error;
  std::set<std::string> fired; ///< Rules' keys. With `first`, only that one.
  std::map<std::string, std::vector<Outcome>> outcomes; ///< By function.
};

/// Each in a process of its own.
std::vector<Execution> executeAll(llvm::ArrayRef<Recipe> recipes, unsigned workers);

/// Null after printing diagnostics.
mlir::OwningOpRef<mlir::ModuleOp> parseExample(Session &session, const SourceFile &example);

} // namespace whittle::verifier
