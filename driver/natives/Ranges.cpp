// Which values a type holds, and which a computation can give.
#include "natives/Ranges.h"

#include "dialect/Whittle.h"
#include "natives/Natives.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace whittle;

/// How many ops behind a value are looked at.
constexpr int64_t maxDepth = 24;

std::optional<FloatFormat> whittle::elementFormat(Type type) {
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  return real ? FloatFormat::get(real.getFloatSemantics()) : std::nullopt;
}

static bool holds(const FloatFormat &format, double value) {
  double back = format.decode(format.encode(value));
  return std::isnan(value) ? std::isnan(back)
                           : back == value && std::signbit(back) == std::signbit(value);
}

static bool holdsAllOf(Site &, Value wider, Value narrower) {
  auto wide = elementFormat(wider.getType()), narrow = elementFormat(narrower.getType());
  if (!wide || !narrow || narrow->mantissaBits > wide->mantissaBits)
    return false;
  // With enough precision, only the ends of the range and the special values can be missing.
  uint64_t corners[] = {0, 1, narrow->largest, narrow->infinity(), narrow->nan()};
  return llvm::all_of(corners, [&](uint64_t code) {
    return holds(*wide, narrow->decode(code)) &&
           holds(*wide, narrow->decode(code | narrow->signBit));
  });
}

static std::optional<int64_t> wholeBits(Site &, Value value) {
  auto format = elementFormat(value.getType());
  if (!format || !format->hasZero)
    return std::nullopt;
  return std::min<int64_t>(format->mantissaBits + 1, format->maxExponent);
}

static Attribute floatClass(Site &site, FloatAttr number) {
  auto format = elementFormat(number.getType());
  if (!format)
    return nullptr;
  double value = format->decode(number.getValue().bitcastToAPInt().getZExtValue());
  StringRef infinity = value > 0 ? "inf" : "ninf";
  return site.builder.getStringAttr(std::isnan(value)   ? "nan"
                                    : std::isinf(value) ? infinity
                                                        : "finite");
}

ConstantIntRanges whittle::rangeOf(Value value, int64_t depth, KnownRanges &known) {
  if (auto entry = known.find(value); entry != known.end())
    return entry->second;
  auto isInteger = [](Type type) { return getElementTypeOrSelf(type).isSignlessIntOrIndex(); };
  auto range = ConstantIntRanges::maxRange(ConstantIntRanges::getStorageBitwidth(value.getType()));
  // A long list of constants may be a model's weights, and too much to read at every match.
  if (APInt number; matchPattern(value, m_ConstantInt(&number)))
    return ConstantIntRanges::constant(number);
  Operation *source = value.getDefiningOp();
  if (auto lookup = dyn_cast_or_null<LookupOp>(source))
    return rangeOf(lookup.getTable(), depth, known);
  if (source && source->getName().getStringRef() == "vector.shuffle" && depth > 0)
    return known
        .try_emplace(value, rangeOf(source->getOperand(0), depth - 1, known)
                                .rangeUnion(rangeOf(source->getOperand(1), depth - 1, known)))
        .first->second;
  auto op = dyn_cast_or_null<InferIntRangeInterface>(source);
  if (!op || depth <= 0 || op->getNumRegions() > 0 ||
      !llvm::all_of(op->getOperandTypes(), isInteger) ||
      (op->getNumOperands() == 0 && isa<TensorType>(value.getType())))
    return range;
  auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) { //
    return IntegerValueRange(rangeOf(operand, depth - 1, known));
  });
  op.inferResultRangesFromOptional(operands, [&](Value result, const IntegerValueRange &found) {
    if (result == value && !found.isUninitialized())
      range = found.getValue();
  });
  return known.try_emplace(value, range).first->second;
}

template <bool IsSigned>
static std::optional<int64_t> bitsOf(Site &, Values values, int64_t depth) {
  unsigned bits = 1;
  KnownRanges known;
  for (Value value : values) {
    if (!getElementTypeOrSelf(value).isSignlessInteger() || isa<MemRefType>(value.getType()))
      return std::nullopt;
    ConstantIntRanges range = rangeOf(value, std::min(depth, maxDepth), known);
    bits =
        IsSigned
            ? std::max({bits, range.smin().getSignificantBits(), range.smax().getSignificantBits()})
            : std::max(bits, range.umax().getActiveBits());
  }
  return bits;
}

static Attribute signedRange(Site &site, Value value) {
  Type element = getElementTypeOrSelf(value);
  if (!element.isSignlessIntOrIndex() || ConstantIntRanges::getStorageBitwidth(element) > 64)
    return nullptr;
  KnownRanges known;
  ConstantIntRanges range = rangeOf(value, maxDepth, known);
  return site.builder.getDenseI64ArrayAttr(
      {range.smin().getSExtValue(), range.smax().getSExtValue()});
}

/// Underflow only takes bits away, so the count holds for it too.
static int64_t significantBits(Value real, int64_t depth) {
  FloatFormat format = *elementFormat(real.getType());
  int64_t most = format.mantissaBits + 1, bits = most;
  Operation *op = depth > 0 ? real.getDefiningOp() : nullptr;
  auto of = [&](unsigned operand) { return significantBits(op->getOperand(operand), depth - 1); };
  APFloat offset(0.0);
  if (DenseFPElementsAttr table; matchPattern(real, m_Constant(&table)) && table.size() <= 256) {
    bits = 1;
    for (const APFloat &entry : table)
      if (uint64_t code = entry.bitcastToAPInt().getZExtValue(); !entry.isZero())
        bits = std::max<int64_t>(bits, most - llvm::countr_zero(code | 1ULL << (most - 1)));
  } else if (isa_and_nonnull<arith::ExtFOp, arith::TruncFOp, LookupOp>(op)) {
    bits = elementFormat(op->getOperand(0).getType()) ? of(0) : most;
  } else if (isa_and_nonnull<arith::MulFOp>(op)) {
    int64_t left = of(0), right = of(1);
    bits = left + right - (left == 1 || right == 1);
  } else {
    if (isa_and_nonnull<arith::SubFOp>(op) &&
        matchPattern(op->getOperand(1), m_ConstantFloat(&offset)) && offset.isInteger())
      op = op->getOperand(0).getDefiningOp();
    if (isa_and_nonnull<arith::SIToFPOp>(op)) {
      KnownRanges known;
      ConstantIntRanges range = rangeOf(op->getOperand(0), maxDepth, known);
      auto around = [&](double point) {
        return int64_t(
            std::ceil(std::log2(std::max({2.0, std::abs(range.smin().signedRoundToDouble() - point),
                                          std::abs(range.smax().signedRoundToDouble() - point)}))));
      };
      bits = around(0) <= most ? around(offset.convertToDouble()) : most;
    }
  }
  return std::min(bits, most);
}

static std::optional<int64_t> precisionOf(Site &, Value real) {
  return elementFormat(real.getType()) ? std::optional(significantBits(real, 6)) : std::nullopt;
}

static Attribute byteRange(Site &site, Value constant) {
  ElementsAttr elements;
  if (!matchPattern(constant, m_Constant(&elements)) || !elements.getElementType().isInteger(8))
    return nullptr;
  ArrayRef<char> bytes;
  if (auto dense = dyn_cast<DenseElementsAttr>(elements))
    bytes = dense.getRawData();
  else if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements))
    bytes = resource.getData();
  int8_t least = INT8_MAX, greatest = INT8_MIN;
  for (char byte : bytes) {
    least = std::min(least, int8_t(byte)), greatest = std::max(greatest, int8_t(byte));
    if (greatest - least > INT8_MAX)
      return nullptr;
  }
  return bytes.empty() ? nullptr : site.builder.getDenseI64ArrayAttr({least, greatest});
}

static Value resize(Site &site, Value value, Type type, StringRef extension) {
  Type from = getElementTypeOrSelf(value), to = getElementTypeOrSelf(type);
  if (from == to)
    return value;
  if (!from.isIntOrIndex() || !to.isIntOrIndex())
    return nullptr;
  StringRef name = extension;
  if (from.isIndex() || to.isIndex())
    name = extension == "arith.extsi" ? "arith.index_cast" : "arith.index_castui";
  else if (to.getIntOrFloatBitWidth() < from.getIntOrFloatBitWidth())
    name = "arith.trunci";
  return site.builder.create(site.loc, site.builder.getStringAttr(name), value, type)->getResult(0);
}

void whittle::addRangeNatives(NativeTable &table) {
  table.query("HoldsAllOf", holdsAllOf);
  table.query("FloatClass", floatClass);
  table.query("WholeBits", wholeBits);
  table.query("SignificantBits", precisionOf);
  table.query("ByteRange", byteRange);
  table.query("SignedRange", signedRange);
  table.query("SignedBits", bitsOf<true>);
  table.query("UnsignedBits", bitsOf<false>);
  table.action("Resize", resize);
}
