// The inputs on which an example function is run, and how its results are compared.
#pragma once

#include "jit/Executable.h"
#include "support/Options.h"
#include "verify/Finding.h"
#include "verify/Meaning.h"

namespace whittle::verifier {

/// On a function: its dynamic sizes and `index` arguments, in order, on a run that is valid.
constexpr llvm::StringLiteral sizesAttribute = "whittle.sizes";

/// What one call gave: its results, packed, or an error.
using Outcome = std::string;

class Cases {
public:
  enum class Kind : uint8_t {
    Moderate,
    Small,      ///< From 0 to 2, so that many are equal.
    Signed,     ///< Moderate, with negative integers.
    Nans,       ///< Moderate, with a NaN in one argument, and the least scale.
    Infinities, ///< Moderate, with an infinity in one argument.
    Sparse,     ///< Moderate, with a few corners.
    Wild,       ///< Corners, ties and random bits.
  };
  struct Case {
    Kind kind;
    int64_t dynamicSize;
    uint64_t seed;
    Shape sizes; ///< As in `sizesAttribute`. If there are any, they replace `dynamicSize`.
    std::vector<llvm::SmallVector<uint64_t>> codes; ///< If there are any, the arguments themselves.
  };
  /// Of the interpreter.
  struct Run {
    Meaning::End end;
    std::string why;
    int64_t steps = 0;
    Data results;
    Word undefined;
  };

  /// `program` is the example as it was written, which decides what inputs it can take. Machine
  /// code gets a fixed list of cases, and none on which it could meet poison.
  Cases(mlir::ModuleOp program, Signature signature, bool isInterpreted = false);

  llvm::Expected<std::vector<Tensor>> arguments(const Case &sample) const;
  /// The results, and then the memref arguments.
  std::vector<Parameter> outputs() const;
  static bool isIndex(const Parameter &parameter);
  Index meantSizes() const;
  /// The arguments that have sizes, or nothing.
  std::string describe(const Case &sample) const;

  /// One outcome for each case.
  std::vector<Outcome> run(const Executable &executable) const;
  /// Of the original. Nothing, and the reason, if the interpreter cannot serve as the standard.
  std::optional<std::vector<Outcome>> interpretAll(std::string &obstacle) const;
  /// `function` is any version of the original, and may take buffers for its results.
  std::pair<Run, Outcome> interpret(mlir::func::FuncOp function, const Case &sample,
                                    int64_t fuel) const;
  /// `inputs` are known values of the arguments' sizes.
  Run interpret(mlir::func::FuncOp function, Circuit &circuit, Data arguments,
                llvm::ArrayRef<Tensor> inputs, int64_t fuel) const;

  /// Whether results must have the same bits.
  bool isExact(Numerics mode) const {
    return !isApproximate && (mode == Numerics::Strict || !hasSum);
  }
  /// A refutation, or `tested`; `unchecked` if the original ran on no case.
  Finding compare(llvm::ArrayRef<Outcome> before, llvm::ArrayRef<Outcome> after,
                  Numerics mode) const;

  Signature signature;
  std::vector<Case> list;

private:
  void study(mlir::Operation *op);
  void disturb(Tensor &tensor, const Case &sample, bool isChosen) const;
  Finding refute(size_t number, const Outcome &before, std::string reason, double tolerance) const;

  mlir::func::FuncOp original;
  bool isInterpreted;
  bool hasSum = false, isApproximate = false, ignoresZeroSign = false, hasMask = false;
  /// Whether some values would be poison or undefined behaviour, which running cannot tell.
  bool floatsMatter = false, integersMatter = false;
  double sumPrecision = 0; ///< The last place of the narrowest sum.
};

/// A result as 64-bit words: its rank, its sizes, its codes, and the positions that are poison.
std::string encode(Index shape, llvm::ArrayRef<uint64_t> codes,
                   llvm::ArrayRef<uint64_t> poison = {});

} // namespace whittle::verifier
