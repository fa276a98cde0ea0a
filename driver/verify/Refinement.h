// The claim that a rewritten function does only what the original could.
#pragma once

#include "verify/Finding.h"
#include "verify/Instances.h"
#include "verify/Meaning.h"

namespace whittle::verifier {

class Refinement {
public:
  /// `ulps` is how far a float result may be from the original's.
  Refinement(const Instance &instance, Numerics mode, unsigned ulps);

  /// An op of the original, or else of the rewritten function, that has no known meaning.
  mlir::Operation *unknownBefore = nullptr, *unknownAfter = nullptr;

  /// For each element of each result, a truth that holds on the inputs where the claim fails.
  /// The strict claim is stronger: it makes no use of the original's poison or freedoms.
  std::vector<Word> faults(bool isStrict = false);
  /// As `faults`, for the stronger claim that the results' last steps have the same operands.
  std::vector<Word> innerFaults();
  /// Whether the mode or the ops' flags ask only that results be close.
  bool allowsRounding() const { return tolerance > 0; }
  /// As `faults`, for that weaker claim. It speaks only of inputs of moderate size.
  std::vector<Word> looseFaults();

  /// Describes the inputs on which fault number `index` holds.
  Finding refute(size_t index, llvm::ArrayRef<uint64_t> inputs);

  Circuit circuit;

private:
  struct Outcome {
    std::vector<Lanes> results;
    Word undefined;
  };
  using Test = llvm::function_ref<Word(Word before, Word after, mlir::Type type)>;
  std::vector<Word> compare(Test agree, bool isStrict = false);
  /// Returns the first op without a known meaning, or null.
  mlir::Operation *run(mlir::func::FuncOp function, Meaning::Chooser choose, Outcome &outcome);
  Lanes makeInputs(mlir::Type type, bool mayBePoison);

  const Instance &instance;
  mlir::func::FuncOp original;
  unsigned ulps;
  double tolerance = 0; ///< In last places, for each rounding.
  bool needsNan = false, quantizes = false;
  std::vector<Lanes> arguments;
  Meaning::Unknowns unknowns;
  std::vector<Outcome> before; ///< One for each way in which the original may use its freedoms.
  Outcome after;
};

} // namespace whittle::verifier
