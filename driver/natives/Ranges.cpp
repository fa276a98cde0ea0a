// Which values a type holds, and which a computation can give.
#include "natives/Natives.h"

#include "numeric/FloatFormat.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

#include <cmath>

using namespace mlir;
using namespace whittle;

/// How many ops behind a value are looked at, and how wide a value may be to be tried in full.
constexpr int64_t maxDepth = 24;
constexpr unsigned maxEnumeratedWidth = 16;

static std::optional<FloatFormat> formatOf(Type type) {
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  return real ? FloatFormat::get(real.getFloatSemantics()) : std::nullopt;
}

static bool holds(const FloatFormat &format, double value) {
  double back = format.decode(format.encode(value));
  return std::isnan(value) ? std::isnan(back)
                           : back == value && std::signbit(back) == std::signbit(value);
}

static bool holdsAllOf(Site &, Value wider, Value narrower) {
  auto wide = formatOf(wider.getType()), narrow = formatOf(narrower.getType());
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
  auto format = formatOf(value.getType());
  if (!format || !format->hasZero)
    return std::nullopt;
  return std::min<int64_t>(format->mantissaBits + 1, format->maxExponent);
}

static Attribute floatClass(Site &site, FloatAttr number) {
  auto format = formatOf(number.getType());
  if (!format)
    return nullptr;
  double value = format->decode(number.getValue().bitcastToAPInt().getZExtValue());
  StringRef infinity = value > 0 ? "inf" : "ninf";
  return site.builder.getStringAttr(std::isnan(value)   ? "nan"
                                    : std::isinf(value) ? infinity
                                                        : "finite");
}

using KnownRanges = llvm::SmallDenseMap<Value, ConstantIntRanges>;

static ConstantIntRanges rangeOf(Value value, int64_t depth, KnownRanges &known) {
  if (auto entry = known.find(value); entry != known.end())
    return entry->second;
  auto isInteger = [](Type type) { return getElementTypeOrSelf(type).isSignlessIntOrIndex(); };
  auto range = ConstantIntRanges::maxRange(ConstantIntRanges::getStorageBitwidth(value.getType()));
  auto op = value.getDefiningOp<InferIntRangeInterface>();
  // A list of constants may be a model's weights, and too long to read at every match.
  if (APInt number; matchPattern(value, m_ConstantInt(&number)))
    return ConstantIntRanges::constant(number);
  if (!op || depth <= 0 || !isa<arith::ArithDialect>(op->getDialect()) ||
      op->getNumOperands() == 0 || !llvm::all_of(op->getOperandTypes(), isInteger))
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

static Attribute splatIn(Value value) {
  Attribute number;
  if (!matchPattern(value, m_Constant(&number)))
    return nullptr;
  if (auto splat = dyn_cast<SplatElementsAttr>(number))
    return splat.getSplatValue<Attribute>();
  return isa<IntegerAttr, FloatAttr>(number) ? number : nullptr;
}

static Value originOf(Site &, Value value) {
  Type type = value.getType();
  for (int64_t depth = 0; depth < maxDepth; ++depth) {
    Operation *op = value.getDefiningOp();
    if (!op || !OpTrait::hasElementwiseMappableTraits(op))
      return nullptr;
    auto varying = llvm::find_if_not(op->getOperands(), splatIn);
    if (varying == op->operand_end())
      return nullptr;
    if ((value = *varying).getType() == type)
      return value;
  }
  return nullptr;
}

namespace {
/// Elementwise ops that lead from one value to another, to be run on single numbers.
class Chain {
public:
  explicit Chain(Value source) : source(source) {}
  bool add(Value value, int64_t depth = maxDepth);
  /// The last op's result; null if any op's is unknown or poison.
  Attribute run(Attribute input);

private:
  Value source;
  /// Each op's result, and a copy of the op on scalars.
  llvm::MapVector<Value, OwningOpRef<Operation *>> steps;
  DenseMap<Value, Attribute> numbers;
};
} // namespace

bool Chain::add(Value value, int64_t depth) {
  if (value == source || steps.contains(value))
    return true;
  if (Attribute number = splatIn(value))
    return numbers[value] = number, true;
  Operation *op = value.getDefiningOp();
  // Every compiler and library agrees on these, so their folders' answers are the running code's.
  static constexpr StringLiteral exactMath[] = {"math.roundeven", "math.round", "math.floor",
                                                "math.ceil",      "math.trunc", "math.absf"};
  if (!op || depth == 0 || op->getNumResults() != 1 || !OpTrait::hasElementwiseMappableTraits(op) ||
      !(isa<arith::ArithDialect>(op->getDialect()) ||
        llvm::is_contained(exactMath, op->getName().getStringRef())) ||
      !llvm::all_of(op->getOperands(), [&](Value operand) { return add(operand, depth - 1); }))
    return false;
  Operation *scalar = op->clone();
  scalar->getResult(0).setType(getElementTypeOrSelf(value));
  steps[value] = scalar;
  return true;
}

/// Conversions to floats go through the driver's evaluator, since upstream's folders err there.
static Attribute evaluate(Operation *op, ArrayRef<Attribute> operands) {
  Type type = op->getResult(0).getType();
  std::optional<FloatFormat> to = formatOf(type), from = formatOf(op->getOperand(0).getType());
  auto number = [&](uint64_t code) {
    return FloatAttr::get(
        type, APFloat(cast<FloatType>(type).getFloatSemantics(), APInt(to->width, code)));
  };
  if (isa<arith::ExtFOp, arith::TruncFOp>(op)) {
    if (!to || !from || op->hasAttr("roundingmode"))
      return nullptr;
    return number(to->convert(
        *from, cast<FloatAttr>(operands[0]).getValue().bitcastToAPInt().getZExtValue()));
  }
  if (isa<arith::SIToFPOp, arith::UIToFPOp>(op) && to)
    return number(
        to->encodeInteger(cast<IntegerAttr>(operands[0]).getValue(), isa<arith::SIToFPOp>(op)));
  if ((to && !to->hasInfinity()) || (from && !from->hasInfinity()))
    return nullptr;
  SmallVector<OpFoldResult> folded;
  if (failed(op->fold(operands, folded)) || folded.empty())
    return nullptr;
  if (auto value = dyn_cast<Value>(folded[0])) {
    auto same = llvm::find(op->getOperands(), value);
    return same == op->operand_end() ? nullptr : operands[same - op->operand_begin()];
  }
  auto result = cast<Attribute>(folded[0]);
  return isa<IntegerAttr, FloatAttr>(result) ? result : nullptr;
}

Attribute Chain::run(Attribute input) {
  Attribute result = numbers[source] = input;
  for (auto &[value, op] : steps) {
    auto operands =
        llvm::map_to_vector(op.get()->getOperands(), [&](Value v) { return numbers[v]; });
    if (!(result = numbers[value] = evaluate(op.get(), operands)))
      break;
  }
  return result;
}

static bool alwaysEquals(Site &, Value value, Value source) {
  Type type = getElementTypeOrSelf(source);
  Chain chain(source);
  if (value.getType() != source.getType() || !type.isSignlessIntOrFloat() || type.isInteger(0) ||
      type.getIntOrFloatBitWidth() > maxEnumeratedWidth || splatIn(value) || !chain.add(value))
    return false;
  auto isNan = [](Attribute a) {
    return isa<FloatAttr>(a) && cast<FloatAttr>(a).getValue().isNaN();
  };
  unsigned width = type.getIntOrFloatBitWidth();
  return llvm::all_of(llvm::seq(1U << width), [&](unsigned step) {
    // An odd stride from the lowest integer meets every code, and a mismatch early: in order, half
    // of all codes would pass a ReLU.
    constexpr unsigned stride = 40503;
    APInt bits = APInt::getSignedMinValue(width) + uint64_t(step) * stride;
    Attribute input;
    if (auto real = dyn_cast<FloatType>(type))
      input = FloatAttr::get(type, APFloat(real.getFloatSemantics(), bits));
    else
      input = IntegerAttr::get(type, bits);
    Attribute output = chain.run(input);
    return output && (output == input || (isNan(output) && isNan(input)));
  });
}

void whittle::addRangeNatives(NativeTable &table) {
  table.query("HoldsAllOf", holdsAllOf);
  table.query("FloatClass", floatClass);
  table.query("WholeBits", wholeBits);
  table.query("SignedBits", bitsOf<true>);
  table.query("UnsignedBits", bitsOf<false>);
  table.query("Origin", originOf);
  table.query("AlwaysEquals", alwaysEquals);
  table.action("Resize", resize);
}
