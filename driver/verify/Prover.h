// Shows that two large terms are equal, by asking small questions where they differ.
#pragma once

#include "verify/Search.h"
#include "verify/Terms.h"

namespace whittle::verifier {

/// What has been asked about small tapes, which many lanes and programs share.
class Lemmas {
public:
  /// `steps` is Z3's limit for all the questions together.
  explicit Lemmas(int64_t steps) : steps(steps) {}
  const Solver::Answer &ask(const Tape &tape);

private:
  Solver solver;
  int64_t steps;
  std::map<Tape, Solver::Answer> answers;
};

class Prover {
public:
  Prover(Circuit &circuit, Lemmas &lemmas, bool regroups)
      : circuit(circuit), lemmas(lemmas), terms(circuit, regroups) {}

  /// Whether two words are equal wherever `excuse` does not hold. With a format, so are any NaNs.
  bool areEqual(Word a, Word b, std::optional<Format> format, Word excuse);
  /// Whether one truth holds only where another does.
  bool implies(Word cause, Word effect);

private:
  bool haveEqualParts(Word a, Word b, std::optional<Format> format);
  bool isImpossible(Word fault, Word left, Word right);

  Circuit &circuit;
  Lemmas &lemmas;
  Terms terms;
  std::map<std::tuple<uint64_t, uint64_t, std::optional<Format>>, bool> known;
  llvm::DenseSet<std::pair<unsigned, unsigned>> implied;
  unsigned depth = 0, failures = 0;
};

} // namespace whittle::verifier
