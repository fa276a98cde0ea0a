// Tells that two words are equal for a plain reason, such as the order of a sum, with no search.
#pragma once

#include "verify/Circuit.h"

namespace whittle::verifier {

/// Each word is read as a polynomial, whose unknowns are bits and the results of other gates. That
/// is worked out at one arbitrary point, modulo a prime of 64 bits. Equal polynomials give equal
/// numbers, and others do only by a chance of about their degree in 2^64.
class Terms {
public:
  /// With `regroups`, float sums and products count as exact.
  Terms(Circuit &circuit, bool regroups) : circuit(circuit), regroups(regroups) {}

  uint64_t idOf(Word word) { return termOf(word).id; }
  bool areAlike(Word a, Word b, std::optional<Format> format);

private:
  /// An integer that the word equals but for a multiple of 2^width, and bounds on it.
  struct Number {
    uint64_t value = 0;
    long double least = 0, most = 0;
  };
  struct Term : Number {
    uint64_t id = 0;
  };
  /// Bits are numbered so that 0 and 1 are themselves, and `^` of the numbers is that of the bits.
  using Bits = llvm::SmallVector<uint64_t, 8>;

  Term termOf(Word word);
  Number derive(unsigned id);
  std::optional<Bits> rewire(const Node &node, llvm::ArrayRef<Word> in);
  std::optional<uint64_t> deriveReal(const Node &node, llvm::ArrayRef<Word> in);
  Number fromBits(const Bits &bits);
  Bits bitsOf(Word word);
  Number numberOf(Word word, bool isSigned);
  uint64_t realOf(Word word, Format format);

  Circuit &circuit;
  bool regroups;
  std::vector<Term> terms;
  std::unordered_map<uint64_t, Bits> wires;              ///< By a term's id.
  std::unordered_map<uint64_t, Number> origins;          ///< What a list of bits was cut from.
  std::map<std::pair<uint64_t, Format>, uint64_t> reals; ///< By a term's id.
};

} // namespace whittle::verifier
