#include "verify/Float.h"

using namespace whittle;
using namespace whittle::verifier;
using Specials = FloatFormat::Specials;

Word Float::sign() const {
  FloatFormat layout = layoutOf(format);
  if (layout.specials == Specials::NanNegativeZero)
    return bits.isNegative() & ~isNan();
  return layout.signBit ? bits.isNegative() : bits.circuit->truth(false);
}

Word Float::magnitude() const { return bits & bits.like(~layoutOf(format).signBit); }

Word Float::isNan() const {
  FloatFormat layout = layoutOf(format);
  if (layout.specials == Specials::NanNegativeZero)
    return equal(bits, layout.signBit);
  return below(bits.like(layout.largest + layout.hasInfinity()), magnitude());
}

Word Float::isInfinite() const {
  FloatFormat layout = layoutOf(format);
  return equal(magnitude(), layout.largest + 1) & bits.circuit->truth(layout.hasInfinity());
}

Word Float::isZero() const {
  return equal(magnitude(), 0) & ~isNan() & bits.circuit->truth(layoutOf(format).hasZero);
}

Word Float::rank() const {
  return sign().choose(~bits, bits | bits.like(layoutOf(format).signBit));
}

Float Float::withSign(Word negative) const {
  FloatFormat layout = layoutOf(format);
  Word result = magnitude() | negative.choose(bits.like(layout.signBit), bits.like(0));
  if (layout.specials == Specials::NanNegativeZero)
    result = equal(magnitude(), 0).choose(bits, result);
  if (!layout.signBit)
    result = negative.choose(bits.like(layout.nan()), bits);
  return {result, format};
}

Float Float::negated() const {
  FloatFormat layout = layoutOf(format);
  if (layout.signBit && layout.specials != Specials::NanNegativeZero)
    return {bits ^ bits.like(layout.signBit), format};
  return withSign(~sign());
}

Float Float::convert(Format to, Mode mode) const {
  if (to == format)
    return *this;
  Node node{Gate::Convert, layoutOf(to).width, {}, 0, 0, true, to, format, mode};
  return {bits.circuit->add(node, bits), to};
}

Word verifier::less(Float a, Float b) {
  return below(a.rank(), b.rank()) & ~(a.isZero() & b.isZero()) & ~(a.isNan() | b.isNan());
}

Word verifier::equal(Float a, Float b) {
  return (equal(a.bits, b.bits) & ~a.isNan()) | (a.isZero() & b.isZero());
}

Word verifier::same(Float a, Float b) { return equal(a.bits, b.bits) | (a.isNan() & b.isNan()); }

/// The IEEE format in which a gate is computed before it is rounded to `format`. The second
/// rounding is harmless if the first has 2p + 2 digits, and room below for the subnormals'
/// products: f32 has that for all narrow formats but tf32. An FMA of 8-bit floats is exact in f64.
/// Library functions are defined as those of f32.
static Format carrier(Gate gate, Format format) {
  FloatFormat layout = layoutOf(format);
  if (gate == Gate::Fma)
    return layout.hasInfinity() ? format : Format::S_IEEEdouble;
  bool isTight = format == Format::S_FloatTF32 && gate == Gate::FloatMul;
  return layout.width >= 32 || isTight ? format : Format::S_IEEEsingle;
}

Float verifier::arithmetic(Node node, llvm::ArrayRef<Float> operands) {
  Format format = operands[0].format;
  node.isFloat = true;
  node.format = carrier(node.gate, format);
  node.width = layoutOf(node.format).width;
  llvm::SmallVector<Word> in;
  for (Float operand : operands)
    in.push_back(operand.convert(node.format).bits);
  return Float{in[0].circuit->add(node, in), node.format}.convert(format);
}

Float verifier::subtract(Float a, Float b) {
  Format wide = carrier(Gate::FloatAdd, a.format);
  return (a.convert(wide) + b.convert(wide).negated()).convert(a.format);
}

Float verifier::fromInteger(Word value, bool isSigned, Format to) {
  Word negative = isSigned ? value.isNegative() : value.circuit->truth(false);
  Node node{Gate::FromUnsigned, layoutOf(to).width, {}, 0, 0, true, to};
  return {value.circuit->add(node, {negative.choose(-value, value), negative}), to};
}

Word verifier::toInteger(Float value, unsigned width, bool isSigned, Word &fits) {
  constexpr uint64_t digits = 52, bias = 1023, one = uint64_t(1) << digits;
  Float wide = value.convert(Format::S_IEEEdouble);
  Word bits = wide.magnitude(), field = bits >> bits.like(digits), point = bits.like(bias + digits);
  Word significand = (bits & bits.like(one - 1)) | bits.like(one);
  Word whole =
      below(field, point).choose(significand >> (point - field), significand << (field - point));
  uint64_t most = llvm::maskTrailingOnes<uint64_t>(width - isSigned);
  Word limit = wide.sign().choose(bits.like(isSigned ? most + 1 : 0), bits.like(most));
  fits = below(field, bits.like(bias + 64)) & ~below(limit, whole);
  return wide.sign().choose(-whole, whole).resize(width);
}
