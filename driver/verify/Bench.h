// Where examples are compiled, and judged against the interpreter or, where that cannot run them,
// `reference`.
#pragma once

#include "verify/Execution.h"

namespace whittle::verifier {

struct Setting {
  Numerics mode = Numerics::Strict;
  std::string cpu; ///< Empty for the host.
  std::map<std::string, int64_t> params;

  auto operator<=>(const Setting &) const = default;
};

class Bench {
public:
  explicit Bench(Session &session) : main(session), workers(session.target().threads) {}

  /// A session like the user's, but for the setting.
  llvm::Expected<Session *> sessionFor(const Setting &setting);

  /// Also has the reference's results ready for each that ran.
  std::vector<Execution> execute(llvm::ArrayRef<Recipe> recipes);

  /// `tested`, a refutation, or `unchecked` if the example itself is at fault. The standard is the
  /// reference, or `other`.
  Finding judge(const Recipe &recipe, const Execution &execution, const Execution *other = nullptr);

  /// What the reference made of an example.
  Recipe referenceFor(const SourceFile *example);
  const Execution &reference(const SourceFile *example) const { return references.at(example); }

private:
  void warmUp(llvm::ArrayRef<Recipe> recipes);

  Session &main;
  unsigned workers;
  std::map<Setting, std::unique_ptr<Session>> sessions;
  std::set<std::pair<Session *, std::string>> warm;
  std::map<const SourceFile *, Execution> references;
};

} // namespace whittle::verifier
