// What a function of scalar and vector ops computes, as a circuit. It is written from the ops'
// documentation and docs/numerics.md, and owes nothing to the catalog.
#pragma once

#include "verify/Float.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace whittle::verifier {

/// A scalar, or one element of a vector or a static tensor.
struct Lane {
  Word bits, poison;
};
using Lanes = llvm::SmallVector<Lane, 1>;

/// Of a type's element. Nothing for what a word cannot hold.
std::optional<unsigned> widthOf(mlir::Type type);
std::optional<Format> formatOf(mlir::Type type);
/// Nothing for a type that is not a short, fixed list of words.
std::optional<size_t> laneCount(mlir::Type type);

/// The name of the op that this one stands for.
llvm::StringRef meantName(mlir::Operation *op);
bool hasFlag(mlir::Operation *op, mlir::arith::FastMathFlags flag);
/// Null unless the op is one whose result the C library defines.
LibraryFunction libraryFunction(llvm::StringRef name);

/// Where an op may give either of two results. `Fuse` and `Rotate` come once for each operand.
enum Freedom : uint8_t { ResultZero, OperandZero, Shortcut, Reciprocal, Fuse, Rotate = Fuse + 2 };

class Meaning {
public:
  /// Says whether an op uses a `Freedom`.
  using Chooser = llvm::function_ref<Word(mlir::Operation *, unsigned)>;
  /// Constants that stand for any value.
  using Unknowns = llvm::DenseMap<mlir::Attribute, Lanes>;

  Meaning(Circuit &circuit, const Unknowns &unknowns, Chooser choose)
      : undefined(circuit.truth(false)), circuit(circuit), unknowns(unknowns), choose(choose) {}

  /// Returns the first op that it does not know, or null.
  mlir::Operation *run(mlir::func::FuncOp function, llvm::ArrayRef<Lanes> arguments);

  std::vector<Lanes> results;
  Word undefined; ///< Whether the run has undefined behaviour.

private:
  /// One lane of an elementwise op.
  struct Call {
    mlir::Operation *op;
    llvm::StringRef name;
    size_t lane;
    Lanes in;
    Word poison;                       ///< Starts as that of the operands.
    Word secondBits;                   ///< Of an op with two results.
    llvm::SmallVector<Float, 2> steps; ///< Inner results, which `nnan` and `ninf` also cover.
  };

  bool interpret(mlir::Operation *op);
  std::optional<Lanes> constant(mlir::Attribute value, mlir::Type type);
  std::optional<Word> elementwise(Call &call);
  std::optional<Word> integerOp(Call &call);
  std::optional<Word> division(Call &call);
  std::optional<Word> floatOp(Call &call);
  std::optional<Word> conversion(Call &call);
  std::optional<Float> floatArithmetic(Call &call, llvm::ArrayRef<Float> in);
  Float regroup(Call &call, llvm::ArrayRef<Float> in, Float plain);
  Float divide(Call &call, Float a, Float b);
  std::optional<Word> aieOp(Call &call);
  std::optional<Lanes> vectorOp(mlir::Operation *op);
  std::optional<Lanes> ownOp(mlir::Operation *op);
  Float floatAt(mlir::Value value, size_t lane);

  Circuit &circuit;
  const Unknowns &unknowns;
  Chooser choose;
  llvm::DenseMap<mlir::Value, Lanes> values;
};

} // namespace whittle::verifier
