// Looks for inputs on which a tape gives 1.
#pragma once

#include "verify/Circuit.h"

#include <memory>
#include <random>

namespace whittle::verifier {

/// A value for each input of a tape.
using Witness = std::vector<uint64_t>;

unsigned inputBits(const Tape &tape);

/// Tries every input. `progress` is told the share that is done, now and then.
std::optional<Witness> sweep(const Tape &tape, unsigned threads = 1,
                             llvm::function_ref<void(double)> progress = nullptr);

/// Tries the corners of each input, then mixtures of corners, ties and random bits. With `tame`,
/// floats are of moderate size, or NaN.
std::optional<Witness> sample(const Tape &tape, size_t count, bool tame);

/// Zeros, ones, extremes, subnormals, infinities and NaNs, the plainest first.
std::vector<uint64_t> cornersOf(unsigned width, const std::optional<FloatFormat> &format);

/// A random word, which is often a tie or next to one.
uint64_t awkwardWord(unsigned width, const std::optional<FloatFormat> &format,
                     std::mt19937_64 &random);

class Solver {
public:
  Solver();
  ~Solver();

  struct Answer {
    bool isSettled = false;
    std::optional<Witness> witness;
  };
  /// Gives up after `budget` of Z3's steps, which unlike seconds are the same on every run, and
  /// takes off those that it used.
  Answer solve(const Tape &tape, int64_t &budget);

private:
  struct State;
  std::unique_ptr<State> state;
};

/// Has the solver work out each gate on awkward inputs, `count` of them, and prints a line for
/// each. Says whether it always agreed with the evaluator.
bool testSolver(unsigned count, llvm::raw_ostream &out);

/// Whether the tape gives 1 on these inputs.
bool confirms(const Tape &tape, const Witness &witness);

} // namespace whittle::verifier
