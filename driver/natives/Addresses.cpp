// Where an element of a strided memref lies.
#include "natives/Natives.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace whittle;

/// Zeros are counted up to here, which is also what the number 0 has.
constexpr int64_t allZeros = 32;
/// How far back a value's computation is followed.
constexpr int maxDepth = 12;

static int64_t zerosOf(int64_t number) {
  return std::min<int64_t>(llvm::countr_zero(uint64_t(number)), allZeros);
}

static int64_t zerosOf(OpFoldResult number, int depth = 0);

template <typename AffineOp>
static int64_t zerosOf(AffineExpr expr, AffineOp apply, int depth) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return zerosOf(constant.getValue());
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return zerosOf(apply->getOperand(dim.getPosition()), depth);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return zerosOf(apply->getOperand(apply.getAffineMap().getNumDims() + symbol.getPosition()),
                   depth);
  auto binary = cast<AffineBinaryOpExpr>(expr);
  int64_t left = zerosOf(binary.getLHS(), apply, depth);
  int64_t right = zerosOf(binary.getRHS(), apply, depth);
  if (expr.getKind() == AffineExprKind::Mul)
    return std::min(left + right, allZeros);
  if (expr.getKind() == AffineExprKind::Add || expr.getKind() == AffineExprKind::Mod)
    return std::min(left, right);
  auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
  bool shifts = divisor && llvm::isPowerOf2_64(divisor.getValue());
  return shifts ? std::max<int64_t>(left - right, 0) : 0;
}

/// How many low bits of an index are sure to be zero.
static int64_t zerosOf(OpFoldResult number, int depth) {
  if (std::optional<int64_t> constant = getConstantIntValue(number))
    return zerosOf(*constant);
  auto value = cast<Value>(number);
  if (++depth > maxDepth)
    return 0;
  Operation *op = value.getDefiningOp();
  if (auto apply = dyn_cast_or_null<affine::AffineApplyOp>(op))
    return zerosOf(apply.getAffineMap().getResult(0), apply, depth);
  if (auto least = dyn_cast_or_null<affine::AffineMinOp>(op)) {
    int64_t zeros = allZeros;
    for (AffineExpr choice : least.getAffineMap().getResults())
      zeros = std::min(zeros, zerosOf(choice, least, depth));
    return zeros;
  }
  if (isa_and_nonnull<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op)) {
    int64_t left = zerosOf(op->getOperand(0), depth), right = zerosOf(op->getOperand(1), depth);
    return isa<arith::MulIOp>(op) ? std::min(left + right, allZeros) : std::min(left, right);
  }
  auto loop = dyn_cast<LoopLikeOpInterface>(value.getParentBlock()->getParentOp());
  if (op || !loop)
    return 0;
  auto counters = loop.getLoopInductionVars();
  auto starts = loop.getLoopLowerBounds(), steps = loop.getLoopSteps();
  if (counters && starts && steps)
    for (auto [counter, start, step] : llvm::zip(*counters, *starts, *steps))
      if (counter == value)
        return std::min(zerosOf(start, depth), zerosOf(step, depth));
  return 0;
}

static bool getLayout(Value buffer, const Values &indices, SmallVectorImpl<int64_t> &strides,
                      int64_t &offset) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  return type && succeeded(type.getStridesAndOffset(strides, offset)) &&
         (indices.empty() || strides.size() == indices.size());
}

static std::optional<int64_t> alignmentOf(Site &, Value buffer, const Values &indices) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (!getLayout(buffer, indices, strides, offset))
    return std::nullopt;
  auto known = [](int64_t number) { return ShapedType::isDynamic(number) ? 0 : zerosOf(number); };
  int64_t zeros = known(offset);
  if (auto view = buffer.getDefiningOp<memref::ReinterpretCastOp>())
    zeros = zerosOf(view.getMixedOffsets().front());
  for (auto [index, stride] : llvm::zip(indices, strides))
    zeros = std::min(zeros, zerosOf(index) + known(stride));
  return int64_t(1) << zeros;
}

static Value positionOf(Site &site, Value buffer, const Values &indices) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (!getLayout(buffer, indices, strides, offset))
    return nullptr;
  site.builder.getContext()->loadDialect<affine::AffineDialect, memref::MemRefDialect>();
  auto metadata = memref::ExtractStridedMetadataOp::create(site.builder, site.loc, buffer);
  SmallVector<OpFoldResult> symbols;
  auto term = [&](int64_t number, Value otherwise) {
    if (ShapedType::isStatic(number))
      return site.builder.getAffineConstantExpr(number);
    symbols.push_back(otherwise);
    return site.builder.getAffineSymbolExpr(symbols.size() - 1);
  };
  AffineExpr sum = term(offset, metadata.getOffset());
  for (auto [index, stride, dynamicStride] : llvm::zip(indices, strides, metadata.getStrides())) {
    AffineExpr step = term(stride, dynamicStride);
    sum = sum + term(ShapedType::kDynamic, index) * step;
  }
  return affine::makeComposedAffineApply(site.builder, site.loc, sum, symbols);
}

static Value flatView(Site &site, Value buffer) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  if (!type || !type.isStrided())
    return nullptr;
  site.builder.getContext()->loadDialect<affine::AffineDialect>();
  auto metadata = memref::ExtractStridedMetadataOp::create(site.builder, site.loc, buffer);
  Values last;
  AffineExpr symbol = site.builder.getAffineSymbolExpr(0);
  for (Value size : metadata.getSizes())
    last.push_back(affine::AffineApplyOp::create(site.builder, site.loc, symbol - 1, size));
  // An empty buffer's last element may lie before its start.
  AffineMap past = AffineMap::get(0, 1, {symbol + 1, site.builder.getAffineConstantExpr(0)},
                                  site.builder.getContext());
  Value size =
      affine::AffineMaxOp::create(site.builder, site.loc, past, positionOf(site, buffer, last));
  return memref::ReinterpretCastOp::create(site.builder, site.loc,
                                           MemRefType::get(ShapedType::kDynamic,
                                                           type.getElementType(), AffineMap(),
                                                           type.getMemorySpace()),
                                           metadata.getBaseBuffer(), site.builder.getIndexAttr(0),
                                           {size}, {site.builder.getIndexAttr(1)});
}

static Type bytesFor(Site &site, Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  if (!buffer || !buffer.hasStaticShape() || !buffer.getElementType().isIntOrFloat())
    return nullptr;
  int64_t bits = buffer.getNumElements() * buffer.getElementTypeBitWidth();
  return MemRefType::get(llvm::divideCeilSigned(bits, 8), site.builder.getI8Type());
}

void whittle::addAddressNatives(NativeTable &table) {
  table.query("BytesFor", bytesFor);
  table.query("AlignmentOf", alignmentOf);
  table.action("PositionOf", positionOf);
  table.action("FlatView", flatView);
}
