// Finds out what a few elementwise ops compute, by running them on every input.
#include "natives/Natives.h"
#include "natives/Ranges.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;

/// How long a chain may be, and how wide its input.
constexpr int64_t maxDepth = 24;
constexpr unsigned maxEnumeratedWidth = 16;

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

static bool isRunnable(Operation *op) {
  // Every compiler and library agrees on these, so their folders' answers are the running code's.
  static constexpr StringLiteral exactMath[] = {"math.roundeven", "math.round", "math.floor",
                                                "math.ceil",      "math.trunc", "math.absf"};
  if (isa<affine::AffineApplyOp, memref::LoadOp>(op))
    return op->getNumOperands() > 0;
  return OpTrait::hasElementwiseMappableTraits(op) &&
         (isa<arith::ArithDialect>(op->getDialect()) ||
          llvm::is_contained(exactMath, op->getName().getStringRef()));
}

bool Chain::add(Value value, int64_t depth) {
  if (value == source || steps.contains(value))
    return true;
  if (Attribute number = splatIn(value))
    return numbers[value] = number, true;
  if (auto table = dyn_cast_or_null<DenseElementsAttr>(constantIn(value));
      table && isa<MemRefType>(value.getType()))
    return numbers[value] = table, true;
  Operation *op = value.getDefiningOp();
  if (!op || depth == 0 || op->getNumResults() != 1 || !isRunnable(op) ||
      !llvm::all_of(op->getOperands(), [&](Value operand) { return add(operand, depth - 1); }))
    return false;
  Operation *scalar = op->clone();
  scalar->getResult(0).setType(getElementTypeOrSelf(value));
  steps[value] = scalar;
  return true;
}

static Attribute entryOf(DenseElementsAttr table, ArrayRef<Attribute> indices) {
  auto place = llvm::map_to_vector(
      indices, [](Attribute index) -> uint64_t { return cast<IntegerAttr>(index).getInt(); });
  return ElementsAttr::isValidIndex(table, place) ? table.getValues<Attribute>()[place] : nullptr;
}

/// Conversions to floats go through the driver's evaluator, since upstream's folders err there.
static Attribute evaluate(Operation *op, ArrayRef<Attribute> operands) {
  if (isa<memref::LoadOp>(op))
    return entryOf(cast<DenseElementsAttr>(operands[0]), operands.drop_front());
  Type type = op->getResult(0).getType();
  std::optional<FloatFormat> to = elementFormat(type),
                             from = elementFormat(op->getOperand(0).getType());
  auto number = [&](uint64_t code) {
    return FloatAttr::get(
        type, APFloat(cast<FloatType>(type).getFloatSemantics(), APInt(to->width, code)));
  };
  auto decode = [](Attribute operand) {
    auto real = cast<FloatAttr>(operand);
    return elementFormat(real.getType())->decode(real.getValue().bitcastToAPInt().getZExtValue());
  };
  if (isa<arith::ExtFOp, arith::TruncFOp, arith::ScalingExtFOp, arith::ScalingTruncFOp>(op)) {
    if (!to || !from || op->hasAttr("roundingmode"))
      return nullptr;
    if (operands.size() == 1)
      return number(to->encode(decode(operands[0])));
    if (!isa<Float8E8M0FNUType>(cast<FloatAttr>(operands[1]).getType()))
      return nullptr;
    // A scale is a power of two, so doubles give the product or the quotient exactly.
    bool widens = isa<arith::ScalingExtFOp>(op);
    auto rounded = [wide = widens ? *to : *from](double x) { return wide.decode(wide.encode(x)); };
    double x = rounded(decode(operands[0])), scale = rounded(decode(operands[1]));
    return number(to->encode(rounded(widens ? x * scale : x / scale)));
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

static Attribute valuesOver(Site &site, Value value, Value index, int64_t count) {
  Chain chain(index);
  if (!index.getType().isIndex() || !value.getType().isSignlessIntOrIndex() || splatIn(value) ||
      count > int64_t(1) << maxEnumeratedWidth || !chain.add(value))
    return nullptr;
  SmallVector<int64_t> values;
  for (int64_t i = 0; i < count; ++i) {
    auto number = dyn_cast_or_null<IntegerAttr>(chain.run(site.builder.getIndexAttr(i)));
    if (!number || !number.getValue().isSignedIntN(64))
      return nullptr;
    values.push_back(number.getValue().getSExtValue());
  }
  return site.builder.getDenseI64ArrayAttr(values);
}

void whittle::addEnumerationNatives(NativeTable &table) {
  table.query("ValuesOver", valuesOver);
  table.query("Origin", originOf);
  table.query("AlwaysEquals", alwaysEquals);
}
