// Compares two versions of a function in the interpreter: on all inputs at small sizes where it
// can, and else on samples.
#pragma once

#include "verify/Cases.h"
#include "verify/Prover.h"

namespace whittle::verifier {

class Judge {
public:
  /// `source` is the program as it was written. Without `lemmas`, nothing is proved.
  Judge(mlir::ModuleOp source, const Signature &signature, Numerics mode, Lemmas *lemmas);

  /// Tries sizes and inputs until `fuel` is spent. `unchecked`, with the reason, if the interpreter
  /// could run none. A finding's `covers` has the empty name.
  Finding compare(mlir::func::FuncOp before, mlir::func::FuncOp after, int64_t fuel);
  /// On one input at each of a few sizes, and in full only if that shows a fault.
  Finding glance(mlir::func::FuncOp before, mlir::func::FuncOp after, int64_t &fuel);
  /// On the one input that last showed a fault.
  Finding compareAgain(mlir::func::FuncOp before, mlir::func::FuncOp after);

  bool triesLarge = true; ///< Whether to try sizes past 255 and 65,535 too.
  bool hasSizes() const { return !isIndex.empty(); }

private:
  using Case = Cases::Case;
  enum class Proof : uint8_t { Undefined, Identical, Regrouped, Open, OutOfReach };
  std::vector<Shape> sizesToTry() const;
  Proof prove(Case &sample, int64_t &fuel);
  bool add(const Case &sample, int64_t &fuel);
  Finding verdict() const { return cases.compare(wanted, made, mode); }
  Finding judgeAlone(const Case &sample);
  Finding shrink(Finding finding);

  Cases cases;
  Numerics mode;
  Lemmas *lemmas;
  std::vector<bool> isIndex; ///< For each size: whether it is an argument's value, not its length.
  mlir::func::FuncOp before, after;
  std::vector<Outcome> wanted, made;
  std::string obstacle;
  Case witness = {};
};

} // namespace whittle::verifier
