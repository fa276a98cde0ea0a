// Floats in a circuit.
#pragma once

#include "verify/Circuit.h"

namespace whittle::verifier {

/// A word that holds a code of a format. What needs no rounding is done on the bits.
struct Float {
  using Mode = llvm::RoundingMode;

  Word bits;
  Format format;

  Float like(double value) const { return {bits.like(layoutOf(format).encode(value)), format}; }
  Word sign() const;
  Word magnitude() const;
  Word isNan() const;
  Word isInfinite() const;
  Word isZero() const;
  /// An unsigned word that orders as the values do, with -0 just below +0.
  Word rank() const;
  Float withSign(Word negative) const;
  Float negated() const;
  Float absolute() const { return withSign(bits.circuit->truth(false)); }
  Float convert(Format to, Mode mode = Mode::NearestTiesToEven) const;
};

inline Float pick(Word condition, Float ifTrue, Float ifFalse) {
  return {condition.choose(ifTrue.bits, ifFalse.bits), ifTrue.format};
}

/// False where either is NaN.
Word less(Float a, Float b);
Word equal(Float a, Float b);
/// The same bits, or both NaN.
Word same(Float a, Float b);

/// Applies a float gate, whose `node` needs no width or format, and rounds to the operands' format.
Float arithmetic(Node node, llvm::ArrayRef<Float> operands);
inline Float operator+(Float a, Float b) { return arithmetic({Gate::FloatAdd}, {a, b}); }
inline Float operator*(Float a, Float b) { return arithmetic({Gate::FloatMul}, {a, b}); }
inline Float operator/(Float a, Float b) { return arithmetic({Gate::FloatDiv}, {a, b}); }
Float subtract(Float a, Float b);

Float fromInteger(Word value, bool isSigned, Format to);
/// Rounds toward zero. `fits` says whether the integer type holds the result.
Word toInteger(Float value, unsigned width, bool isSigned, Word &fits);

} // namespace whittle::verifier
