#include "numeric/FloatFormat.h"

#include "llvm/ADT/APFloat.h"

using namespace llvm;
using namespace whittle;

std::optional<FloatFormat> FloatFormat::get(const fltSemantics &semantics) {
  FloatFormat format;
  format.width = APFloat::semanticsSizeInBits(semantics);
  if (format.width > 64)
    return std::nullopt;
  format.mantissaBits = APFloat::semanticsPrecision(semantics) - 1;
  format.minExponent = APFloat::semanticsMinExponent(semantics);
  format.maxExponent = APFloat::semanticsMaxExponent(semantics);
  format.hasZero = APFloat::semanticsHasZero(semantics);
  bool isSigned = APFloat::semanticsHasSignedRepr(semantics);
  format.signBit = isSigned ? uint64_t(1) << (format.width - 1) : 0;

  if (APFloat::semanticsHasInf(semantics))
    format.specials = Specials::Ieee;
  else if (!APFloat::semanticsHasNaN(semantics))
    format.specials = Specials::None;
  else if (isSigned && !APFloat::getZero(semantics, /*Negative=*/true).isNegative())
    format.specials = Specials::NanNegativeZero;
  else
    format.specials = Specials::NanAllOnes;

  uint64_t binades = format.maxExponent - format.minExponent + 1 + format.hasZero;
  format.largest = (binades << format.mantissaBits) - 1;
  if (format.specials == Specials::NanAllOnes)
    format.largest = maskTrailingOnes<uint64_t>(format.width - isSigned) - 1;
  return format;
}

uint64_t FloatFormat::nan(bool negative) const {
  switch (specials) {
  case Specials::Ieee:
    return withSign(negative, (largest + 1) | uint64_t(1) << (mantissaBits - 1));
  case Specials::NanAllOnes:
    return withSign(negative, largest + 1);
  case Specials::NanNegativeZero:
    return signBit;
  case Specials::None:
    return withSign(negative, 0);
  }
  llvm_unreachable("covered switch");
}

uint64_t FloatFormat::infinity(bool negative) const {
  if (hasInfinity())
    return withSign(negative, largest + 1);
  return hasNan() ? nan(negative) : withSign(negative, largest);
}

uint64_t FloatFormat::encodeInteger(const APInt &value, bool isSigned, Mode mode) const {
  bool negative = isSigned && value.isNegative();
  APInt magnitude = negative ? -value : value;
  unsigned dropped = std::max(magnitude.getActiveBits(), 64U) - 64;
  bool sticky = dropped && magnitude.countr_zero() < dropped;
  return encodeScaled(negative, magnitude.lshr(dropped).getZExtValue() | sticky, int(dropped),
                      mode);
}
