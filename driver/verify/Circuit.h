// Straight-line computations on words of up to 64 bits. The meaning of an op is written once, as a
// circuit, which is then both run on inputs and handed to the solver.
#pragma once

#include "numeric/FloatFormat.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <array>
#include <map>
#include <unordered_map>
#include <vector>

namespace whittle::verifier {

using Format = llvm::APFloat::Semantics;
const FloatFormat &layoutOf(Format format);
/// Whether every value of one format, and the sign of its NaNs, is one of another.
bool holds(const FloatFormat &wide, const FloatFormat &narrow);

/// Division by zero and long shifts give what SMT-LIB says.
enum class Gate : uint8_t {
  Input,
  Constant,
  // Commutative.
  Add,
  Mul,
  MulHigh,
  And,
  Or,
  Xor,
  Equal,
  FloatAdd,
  FloatMul,
  // The rest.
  Sub,
  Div,
  Rem,
  Shl,
  Shr,
  Below,
  Select,
  Resize,
  FloatDiv,
  Fma,
  Sqrt,
  RoundToWhole,
  Library,
  Convert,
  FromUnsigned, ///< Takes a magnitude and a sign.
};

/// Whether the first two operands may change places.
inline bool commutes(Gate gate) {
  return (gate >= Gate::Add && gate <= Gate::FloatMul) || gate == Gate::Fma;
}

/// The C library's functions, by which an op without an exact definition is judged.
using LibraryFunction = double (*)(double, double);

struct Node {
  Gate gate;
  unsigned width;
  std::array<unsigned, 3> in = {};
  unsigned arity = 0;
  uint64_t value = 0; ///< Of a constant; an input's number; a library function's address.
  bool isFloat = false;
  Format format = Format::S_IEEEsingle; ///< Of a float result.
  Format from = Format::S_IEEEsingle;   ///< Of a conversion's operand.
  llvm::RoundingMode mode = llvm::RoundingMode::NearestTiesToEven;

  auto operator<=>(const Node &) const = default;
};

/// Nodes in order of use. The last is the result.
using Tape = std::vector<Node>;

/// Computes a node for `count` cases at once, from its operands' columns.
void compute(const Node &node, std::array<const uint64_t *, 3> in, uint64_t *out, size_t count);

class Circuit;

/// A word in a circuit. Operators are unsigned, and a truth is a word of one bit.
struct Word {
  /// A constant has no node, so a run on known inputs leaves the circuit empty.
  static constexpr unsigned noNode = ~0U;

  Circuit *circuit = nullptr;
  unsigned id = noNode, size = 0;
  uint64_t value = 0;

  bool operator==(const Word &) const = default;
  bool isKnown() const { return id == noNode; }
  bool is(uint64_t constant) const { return isKnown() && value == constant; }
  Node node() const;
  unsigned width() const { return size; }
  /// A constant of the same width.
  Word like(uint64_t value) const;
  Word resize(unsigned width) const;
  Word signExtend(unsigned width) const;
  Word isNegative() const;
  Word choose(Word ifTrue, Word ifFalse) const;
};

class Circuit {
public:
  /// Equal nodes are one node, and what is known is folded.
  Word add(Node node, llvm::ArrayRef<Word> operands = {});
  Word constant(unsigned width, uint64_t value) {
    return {this, Word::noNode, width, value & llvm::maskTrailingOnes<uint64_t>(width)};
  }
  Word word(unsigned id);
  Word truth(bool value) { return constant(1, value); }
  Word input(unsigned width, std::optional<Format> format = std::nullopt);

  /// What `root` depends on. Inputs are numbered afresh, so that lanes which compute alike give
  /// equal tapes; `inputs` gets the old numbers.
  Tape slice(Word root, std::vector<unsigned> &inputs);
  /// The value of every node, given those of the inputs.
  std::vector<uint64_t> run(llvm::ArrayRef<uint64_t> inputs) const;

  const Node &operator[](unsigned id) const { return nodes[id]; }
  unsigned size() const { return nodes.size(); }
  unsigned inputCount() const { return inputs; }

private:
  std::optional<Word> simplify(const Node &node, llvm::ArrayRef<Word> in);

  unsigned intern(const Node &node);
  unsigned idOf(Word word) { return word.isKnown() ? intern(word.node()) : word.id; }
  struct Hash {
    size_t operator()(const Node &node) const;
  };

  Tape nodes;
  std::unordered_map<Node, unsigned, Hash> known;
  unsigned inputs = 0;
};

inline Node Word::node() const {
  return isKnown() ? Node{Gate::Constant, size, {}, 0, value} : (*circuit)[id];
}
inline Word Word::like(uint64_t constant) const { return circuit->constant(size, constant); }

Word binary(Gate gate, Word a, Word b);
inline Word operator+(Word a, Word b) { return binary(Gate::Add, a, b); }
inline Word operator-(Word a, Word b) { return binary(Gate::Sub, a, b); }
inline Word operator*(Word a, Word b) { return binary(Gate::Mul, a, b); }
inline Word operator&(Word a, Word b) {
  return a.isKnown() && b.isKnown() ? a.like(a.value & b.value) : binary(Gate::And, a, b);
}
inline Word operator|(Word a, Word b) { return b.is(0) ? a : binary(Gate::Or, a, b); }
inline Word operator^(Word a, Word b) { return binary(Gate::Xor, a, b); }
inline Word operator<<(Word a, Word b) { return binary(Gate::Shl, a, b); }
inline Word operator>>(Word a, Word b) { return binary(Gate::Shr, a, b); }
inline Word operator~(Word a) { return a ^ a.like(~uint64_t(0)); }
inline Word operator-(Word a) { return a.like(0) - a; }
inline Word equal(Word a, Word b) { return binary(Gate::Equal, a, b); }
inline Word equal(Word a, uint64_t b) { return equal(a, a.like(b)); }
inline Word below(Word a, Word b) { return binary(Gate::Below, a, b); }
inline Word signBitOf(Word a) { return a.like(uint64_t(1) << (a.width() - 1)); }
inline Word less(Word a, Word b) { return below(a ^ signBitOf(a), b ^ signBitOf(a)); }

} // namespace whittle::verifier
