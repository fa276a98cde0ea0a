// The inputs on which an example function is run, and how its results are compared.
#pragma once

#include "jit/Executable.h"
#include "support/Options.h"
#include "verify/Finding.h"

namespace whittle::verifier {

/// What one call gave: its results, packed, or an error.
using Outcome = std::string;

class Cases {
public:
  /// `program` is the example as it was written, which decides what inputs it can take.
  Cases(mlir::ModuleOp program, Signature signature);

  /// One outcome for each case.
  std::vector<Outcome> run(const Executable &executable) const;

  /// A refutation, or `tested`; `unchecked` if the original ran on no case.
  Finding compare(llvm::ArrayRef<Outcome> before, llvm::ArrayRef<Outcome> after,
                  Numerics mode) const;

  Signature signature;

private:
  enum class Kind : uint8_t {
    Moderate,
    Nans,       ///< Moderate, with a NaN in one argument, and the least scale.
    Infinities, ///< Moderate, with an infinity in one argument.
    Sparse,     ///< Moderate, with a few corners.
    Wild,       ///< Corners, ties and random bits.
  };
  struct Case {
    Kind kind;
    int64_t dynamicSize;
  };
  void study(mlir::Operation *op);
  llvm::Expected<std::vector<Tensor>> arguments(size_t number) const;
  void disturb(Tensor &tensor, size_t number, bool isChosen) const;
  Finding refute(size_t number, const Outcome &before, std::string reason, double tolerance) const;

  std::vector<Case> cases;
  bool hasSum = false, isApproximate = false, ignoresZeroSign = false;
  /// Whether some values would be poison or undefined behaviour, which running cannot tell.
  bool floatsMatter = false, integersMatter = false;
  double sumPrecision = 0; ///< The last place of the narrowest sum.
};

} // namespace whittle::verifier
