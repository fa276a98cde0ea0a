// The driver's one evaluator of float types. It takes only a type's layout from LLVM, because
// APFloat's conversions get several corners of the narrow types wrong.
#pragma once

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/bit.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace whittle {

/// A binary float format whose values all fit in a double. A code is the type's own bits,
/// zero-extended: 19 of them for tf32.
class FloatFormat {
public:
  using Mode = llvm::RoundingMode;

  /// How the format spells values that are not finite.
  enum class Specials : uint8_t {
    Ieee,            ///< The top exponent holds infinity and the NaNs.
    NanAllOnes,      ///< No infinity; the largest magnitude is NaN.
    NanNegativeZero, ///< No infinity; the code of -0 is NaN.
    None,
  };

  /// Nothing for formats wider than a double.
  static std::optional<FloatFormat> get(const llvm::fltSemantics &semantics);

  unsigned width;
  unsigned mantissaBits; ///< Without the leading one.
  int minExponent;       ///< Of the smallest normal value.
  int maxExponent;
  Specials specials;
  bool hasZero;     ///< And so subnormals.
  uint64_t signBit; ///< 0 for an unsigned format.
  uint64_t largest; ///< The code of the largest finite value.

  bool operator==(const FloatFormat &) const = default;

  bool hasInfinity() const { return specials == Specials::Ieee; }
  bool hasNan() const { return specials != Specials::None; }
  bool isInfinite(uint64_t code) const { return hasInfinity() && (code & ~signBit) == largest + 1; }
  bool isNan(uint64_t code) const {
    if (specials == Specials::NanNegativeZero)
      return code == signBit;
    return (code & ~signBit) > largest + hasInfinity();
  }
  bool isFinite(uint64_t code) const { return !isNan(code) && !isInfinite(code); }

  /// What a NaN converts to: a quiet NaN, or a signed zero where the format has none.
  uint64_t nan(bool negative = false) const;
  /// What an infinity converts to: itself, NaN, or the largest finite value.
  uint64_t infinity(bool negative = false) const;

  /// The exact value of a code.
  double decode(uint64_t code) const;

  /// Rounds once.
  uint64_t encode(double value, Mode mode = Mode::NearestTiesToEven) const;
  uint64_t encodeInteger(const llvm::APInt &value, bool isSigned,
                         Mode mode = Mode::NearestTiesToEven) const;
  /// Rounds `significand * 2^exponent`. A caller that has dropped nonzero bits sets the lowest bit
  /// of a significand that is at least two bits longer than the format's.
  uint64_t encodeScaled(bool negative, uint64_t significand, int exponent,
                        Mode mode = Mode::NearestTiesToEven) const;

  /// Converts a code of another format.
  uint64_t convert(const FloatFormat &from, uint64_t code,
                   Mode mode = Mode::NearestTiesToEven) const {
    return encode(from.decode(code), mode);
  }

private:
  static constexpr int doubleMantissaBits = 52;
  static constexpr int doubleBias = 1023;

  uint64_t withSign(bool negative, uint64_t magnitude) const {
    bool lacksNegativeZero = specials == Specials::NanNegativeZero;
    return negative && (magnitude || !lacksNegativeZero) ? magnitude | signBit : magnitude;
  }
};

// These are inline because sweeps call them billions of times.

inline double FloatFormat::decode(uint64_t code) const {
  if (mantissaBits == doubleMantissaBits)
    return llvm::bit_cast<double>(code);
  uint64_t magnitude = code & ~signBit;
  double value;
  if (isNan(code)) {
    value = std::numeric_limits<double>::quiet_NaN();
    if (specials == Specials::NanNegativeZero)
      return value; // The bit that marks this NaN is no sign.
  } else if (magnitude > largest) {
    value = std::numeric_limits<double>::infinity();
  } else {
    int field = int(magnitude >> mantissaBits);
    bool subnormal = hasZero && field == 0;
    uint64_t one = uint64_t(1) << mantissaBits;
    uint64_t significand = (magnitude & (one - 1)) | (subnormal ? 0 : one);
    int exponent = minExponent + (subnormal ? 0 : field - hasZero) - int(mantissaBits);
    value = double(int64_t(significand)) *
            llvm::bit_cast<double>(uint64_t(exponent + doubleBias) << doubleMantissaBits);
  }
  return code & signBit ? -value : value;
}

inline uint64_t FloatFormat::encodeScaled(bool negative, uint64_t significand, int exponent,
                                          Mode mode) const {
  if (significand == 0)
    return withSign(negative, 0);
  if (negative && !signBit)
    return nan();

  int leadingZeros = llvm::countl_zero(significand);
  significand <<= leadingZeros;
  int64_t top = int64_t(exponent) + 63 - leadingZeros; // The value is in [2^top, 2^(top+1)).
  if (!hasZero && top < minExponent)
    return 0;

  bool awayFromZero = mode == (negative ? Mode::TowardNegative : Mode::TowardPositive);
  bool nearest = mode == Mode::NearestTiesToEven || mode == Mode::NearestTiesToAway;
  if (top <= maxExponent) {
    int64_t binade = std::max<int64_t>(top, minExponent);
    int64_t dropped = 63 - mantissaBits + (binade - top);
    uint64_t kept = dropped < 64 ? significand >> dropped : 0;
    // The dropped bits, as a fraction of the last place.
    uint64_t rest = dropped <= 64 ? significand << (64 - dropped) : 1;
    constexpr uint64_t half = uint64_t(1) << 63;
    bool tieGoesUp = mode == Mode::NearestTiesToAway || (kept & 1);
    kept += nearest ? rest > half - tieGoesUp : awayFromZero && rest;
    // The leading one, and any carry, add to the exponent field.
    uint64_t magnitude = (uint64_t(binade - minExponent - !hasZero) << mantissaBits) + kept;
    if (magnitude <= largest)
      return withSign(negative, magnitude);
  }
  return nearest || awayFromZero ? infinity(negative) : withSign(negative, largest);
}

inline uint64_t FloatFormat::encode(double value, Mode mode) const {
  constexpr uint64_t one = uint64_t(1) << doubleMantissaBits;
  constexpr int topField = 2 * doubleBias + 1;
  auto bits = llvm::bit_cast<uint64_t>(value);
  bool negative = bits >> 63;
  int field = int(bits >> doubleMantissaBits) & topField;
  uint64_t fraction = bits & (one - 1);
  if (field == topField)
    return fraction ? nan(negative) : infinity(negative);
  return encodeScaled(negative, field ? fraction | one : fraction,
                      std::max(field, 1) - doubleBias - doubleMantissaBits, mode);
}

} // namespace whittle
