// What can be known of a value from the ops behind it.
#include "natives/Natives.h"

#include "dialect/Whittle.h"
#include "natives/Ranges.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SetVector.h"

#include <cmath>
#include <numeric>

using namespace mlir;
using namespace whittle;

namespace {
/// An index over consecutive iterations: one unknown multiple of `unit`, plus each one's offset.
struct Ramp {
  SmallVector<int64_t, 16> offsets;
  int64_t unit; ///< 0 if nothing is unknown.

  bool isUniform() const { return llvm::all_equal(offsets); }
  bool isConstant() const { return unit == 0 && isUniform(); }
};

class RampFinder {
public:
  RampFinder(Value index, int64_t count) : index(index), count(count) {}
  std::optional<Ramp> of(Value value);

private:
  std::optional<Ramp> compute(Value value);
  std::optional<Ramp> ofArithmetic(Operation *op);
  std::optional<Ramp> evaluate(Operation *op);
  ConstantIntRanges range(Value value);
  std::optional<Ramp> of(AffineExpr expr, ValueRange operands, unsigned dimensions);
  std::optional<Ramp> combine(AffineExprKind kind, std::optional<Ramp> a, std::optional<Ramp> b);
  Ramp uniform(int64_t offset, int64_t unit) const {
    return {SmallVector<int64_t, 16>(count, offset), unit};
  }

  Value index;
  int64_t count;
  DenseMap<Value, std::optional<Ramp>> known;
  KnownRanges ranges;
};
} // namespace

std::optional<Ramp> RampFinder::combine(AffineExprKind kind, std::optional<Ramp> a,
                                        std::optional<Ramp> b) {
  if (!a || !b)
    return std::nullopt;
  if (kind == AffineExprKind::Add) {
    for (auto [sum, term] : llvm::zip(a->offsets, b->offsets))
      if (llvm::AddOverflow(sum, term, sum))
        return std::nullopt;
    return Ramp{a->offsets, std::gcd(a->unit, b->unit)};
  }
  if (kind == AffineExprKind::Mul && a->isConstant())
    std::swap(a, b);
  int64_t by = b->offsets.front();
  if (kind == AffineExprKind::Mul && b->isConstant()) {
    for (int64_t &offset : a->offsets)
      if (llvm::MulOverflow(offset, by, offset))
        return std::nullopt;
    return llvm::MulOverflow(a->unit, std::abs(by), a->unit) ? std::nullopt : a;
  }
  bool isMod = kind == AffineExprKind::Mod;
  if ((isMod || kind == AffineExprKind::FloorDiv) && b->isConstant() && by > 0) {
    int64_t unit = std::gcd(a->unit, by);
    Ramp quotients = *a, remainders = *a;
    for (auto [quotient, remainder] : llvm::zip(quotients.offsets, remainders.offsets)) {
      quotient = llvm::divideFloorSigned(quotient, unit);
      remainder = llvm::mod(remainder, unit);
    }
    if (unit == by)
      return isMod ? Ramp{remainders.offsets, 0} : Ramp{quotients.offsets, a->unit / by};
    // Iterations that lie between the same two multiples of `unit` cross no multiple of `by`.
    if (quotients.isUniform())
      return isMod ? Ramp{remainders.offsets, unit} : uniform(0, 1);
  }
  return a->isUniform() && b->isUniform() ? std::optional(uniform(0, 1)) : std::nullopt;
}

std::optional<Ramp> RampFinder::of(AffineExpr expr, ValueRange operands, unsigned dimensions) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return uniform(constant.getValue(), 0);
  if (auto dimension = dyn_cast<AffineDimExpr>(expr))
    return of(operands[dimension.getPosition()]);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return of(operands[dimensions + symbol.getPosition()]);
  auto binary = cast<AffineBinaryOpExpr>(expr);
  return combine(expr.getKind(), of(binary.getLHS(), operands, dimensions),
                 of(binary.getRHS(), operands, dimensions));
}

static bool isNumber(Type type) {
  return type.isIndex() || (type.isSignlessInteger() && type.getIntOrFloatBitWidth() <= 64);
}

/// The value's range, given that each loop around it keeps its index within its bounds.
ConstantIntRanges RampFinder::range(Value value) {
  constexpr int64_t longestLoop = int64_t(1) << 40, depth = 64;
  for (Operation *op = value.getParentBlock()->getParentOp(); op; op = op->getParentOp()) {
    std::optional<int64_t> trips;
    if (auto lanes = dyn_cast<LanesOp>(op))
      trips = lanes.getCount();
    else if (auto loop = dyn_cast<scf::ForOp>(op); loop && isZeroInteger(loop.getLowerBound()))
      trips = getConstantIntValue(loop.getUpperBound()).value_or(longestLoop);
    if (trips > 0 && op->getRegion(0).getArgument(0).getType().isIndex())
      ranges.try_emplace(op->getRegion(0).getArgument(0),
                         ConstantIntRanges::fromSigned(APInt(64, 0), APInt(64, *trips - 1)));
  }
  return rangeOf(value, depth, ranges);
}

/// Runs an op, or a load from a constant table, in each iteration, if all its inputs are known.
std::optional<Ramp> RampFinder::evaluate(Operation *op) {
  auto table = dyn_cast_or_null<DenseIntElementsAttr>(
      isa<memref::LoadOp>(op) && op->getNumOperands() == 2 ? constantIn(op->getOperand(0))
                                                           : nullptr);
  auto inference = dyn_cast<InferIntRangeInterface>(op);
  SmallVector<Ramp> inputs;
  for (Value operand : op->getOperands().drop_front(table ? 1 : 0)) {
    std::optional<Ramp> ramp = table || inference ? of(operand) : std::nullopt;
    if (!ramp || ramp->unit != 0)
      return std::nullopt;
    inputs.push_back(*ramp);
  }
  Ramp result{{}, 0};
  for (int64_t i = 0; i < count && !inputs.empty(); ++i) {
    std::optional<APInt> number;
    if (table && uint64_t(inputs[0].offsets[i]) < uint64_t(table.size()))
      number = table.getValues<APInt>()[inputs[0].offsets[i]];
    if (inference) {
      SmallVector<IntegerValueRange> numbers;
      for (auto [input, type] : llvm::zip(inputs, op->getOperandTypes()))
        numbers.emplace_back(ConstantIntRanges::constant(
            APInt(ConstantIntRanges::getStorageBitwidth(type), input.offsets[i], true)));
      inference.inferResultRangesFromOptional(numbers, [&](Value, const IntegerValueRange &found) {
        number = found.isUninitialized() ? std::nullopt : found.getValue().getConstantValue();
      });
    }
    if (!number)
      return std::nullopt;
    result.offsets.push_back(number->getSExtValue());
  }
  return inputs.empty() ? std::nullopt : std::optional(result);
}

/// Integer arithmetic that means an affine operator, since nothing in it is negative or wraps.
std::optional<Ramp> RampFinder::ofArithmetic(Operation *op) {
  using namespace arith;
  using Kind = AffineExprKind;
  if (!isa<ArithDialect>(op->getDialect()) || !llvm::all_of(op->getOperandTypes(), isNumber))
    return std::nullopt;
  Value first = op->getOperand(0), result = op->getResult(0);
  if (isa<CmpIOp>(op)) {
    std::optional<APInt> outcome = range(result).getConstantValue();
    return outcome ? std::optional(uniform(outcome->getSExtValue(), 0)) : std::nullopt;
  }
  if (isa<SelectOp>(op)) {
    std::optional<APInt> condition = range(first).getConstantValue();
    return condition ? of(op->getOperand(condition->isZero() ? 2 : 1)) : std::nullopt;
  }
  auto isNatural = [&](Value value) { return range(value).smin().isNonNegative(); };
  if (!isNatural(result) || !llvm::all_of(op->getOperands(), isNatural))
    return std::nullopt;
  if (isa<IndexCastOp, IndexCastUIOp, ExtSIOp, ExtUIOp, TruncIOp>(op))
    return APInt::isSameValue(range(first).smax(), range(result).smax()) ? of(first) : std::nullopt;
  if (isa<AddIOp, MulIOp>(op))
    return combine(isa<AddIOp>(op) ? Kind::Add : Kind::Mul, of(first), of(op->getOperand(1)));
  int64_t by = getConstantIntValue(op->getOperands().back()).value_or(-1);
  if (isa<ShLIOp, ShRUIOp, ShRSIOp>(op))
    by = by >= 0 && by < 62 ? int64_t(1) << by : -1;
  if (isa<AndIOp>(op))
    by = by < INT32_MAX && llvm::isMask_64(by) ? by + 1 : -1;
  if (by <= 0)
    return std::nullopt;
  if (isa<DivUIOp, DivSIOp, FloorDivSIOp, ShRUIOp, ShRSIOp>(op))
    return combine(Kind::FloorDiv, of(first), uniform(by, 0));
  if (isa<RemUIOp, RemSIOp, AndIOp>(op))
    return combine(Kind::Mod, of(first), uniform(by, 0));
  return isa<ShLIOp>(op) ? combine(Kind::Mul, of(first), uniform(by, 0)) : std::nullopt;
}

std::optional<Ramp> RampFinder::compute(Value value) {
  Operation *loop = index.getParentBlock()->getParentOp();
  if (value == index)
    return Ramp{llvm::to_vector<16>(llvm::seq(count)), isa<LanesOp>(loop) ? 0 : count};
  if (APInt constant; isNumber(value.getType()) && matchPattern(value, m_ConstantInt(&constant)))
    return uniform(constant.getSExtValue(), 0);
  Operation *op = value.getDefiningOp();
  if (!op)
    return value.getParentBlock() == index.getParentBlock() ? std::nullopt
                                                            : std::optional(uniform(0, 1));
  if (op->getName().getStringRef() == "affine.apply") {
    AffineMap map = op->getAttrOfType<AffineMapAttr>("map").getValue();
    return of(map.getResult(0), op->getOperands(), map.getNumDims());
  }
  if (isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op) && value.getType().isIndex()) {
    std::optional<Ramp> right = of(op->getOperand(1));
    if (isa<arith::SubIOp>(op))
      right = combine(AffineExprKind::Mul, right, uniform(-1, 0));
    return combine(isa<arith::MulIOp>(op) ? AffineExprKind::Mul : AffineExprKind::Add,
                   of(op->getOperand(0)), right);
  }
  if (loop->isAncestor(op) && op->getNumResults() == 1 && isNumber(value.getType())) {
    if (std::optional<Ramp> ramp = evaluate(op))
      return ramp;
    if (std::optional<Ramp> ramp = op->getNumOperands() > 0 ? ofArithmetic(op) : std::nullopt)
      return ramp;
  }
  auto isUniform = [&](Value operand) {
    std::optional<Ramp> ramp = of(operand);
    return ramp && ramp->isUniform();
  };
  if (loop->isAncestor(op) &&
      (op->getNumRegions() > 0 || !llvm::all_of(op->getOperands(), isUniform)))
    return std::nullopt;
  return uniform(0, 1);
}

std::optional<Ramp> RampFinder::of(Value value) {
  if (auto entry = known.find(value); entry != known.end())
    return entry->second;
  std::optional<Ramp> ramp = compute(value);
  return known[value] = ramp;
}

template <bool Absolute>
static Attribute offsetsOf(Site &site, Value value, BlockArgument index, int64_t count) {
  constexpr int64_t mostLanes = 4096;
  std::optional<Ramp> ramp =
      count > 0 && count <= mostLanes ? RampFinder(index, count).of(value) : std::nullopt;
  if (!ramp || (Absolute && ramp->unit != 0))
    return nullptr;
  for (int64_t &offset : llvm::reverse(ramp->offsets))
    offset -= Absolute ? 0 : ramp->offsets.front();
  return site.builder.getDenseI64ArrayAttr(ramp->offsets);
}

static Values sourcesOf(Site &site, Value value, Operation *scope, Attribute test) {
  SetVector<Value> seen;
  seen.insert(value);
  Values sources;
  for (size_t i = 0; i < seen.size(); ++i) {
    Value next = seen[i];
    Operation *op = next.getDefiningOp();
    if (!scope->isAncestor(next.getParentBlock()->getParentOp()))
      continue;
    if (!op || op->getNumRegions() > 0 || passes(site, op, test))
      sources.push_back(next);
    else
      seen.insert_range(op->getOperands());
  }
  return sources;
}

static Attribute timesPowerOfTwo(Site &site, Attribute numbers, int64_t exponent) {
  SmallVector<int64_t> integers;
  for (Attribute number : asList(numbers)) {
    auto real = dyn_cast<FloatAttr>(number);
    double scaled = real ? std::ldexp(real.getValueAsDouble(), int(exponent)) : NAN;
    if (scaled != std::trunc(scaled) || std::abs(scaled) > INT32_MAX)
      return nullptr;
    integers.push_back(int64_t(scaled));
  }
  return site.builder.getDenseI64ArrayAttr(integers);
}

void whittle::addAnalysisNatives(NativeTable &table) {
  table.query("Offsets", offsetsOf<false>);
  table.query("Cycle", offsetsOf<true>);
  table.query("Sources", sourcesOf);
  table.query("TimesPowerOfTwo", timesPowerOfTwo);
  table.query("FractionBits", [](Site &site, Attribute numbers) -> std::optional<int64_t> {
    for (int64_t bits = 0; bits < 32; ++bits)
      if (timesPowerOfTwo(site, numbers, bits))
        return bits;
    return std::nullopt;
  });
}
