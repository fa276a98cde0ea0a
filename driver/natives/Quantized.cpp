// The parameters that the quant dialect keeps in its types.
#include "natives/Natives.h"
#include "numeric/FloatFormat.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;

namespace {
/// Scales and zero points, and the map from an element's indices to its place among them.
struct Parameters {
  SmallVector<double> scales;
  SmallVector<int64_t> zeros, shape;
  SmallVector<AffineExpr> place;
};
} // namespace

static std::optional<Parameters> parametersOf(quant::QuantizedType type) {
  auto dim = [&](unsigned position) { return getAffineDimExpr(position, type.getContext()); };
  if (auto whole = dyn_cast<quant::UniformQuantizedType>(type))
    return Parameters{{whole.getScale()}, {whole.getZeroPoint()}, {}, {}};
  if (auto axis = dyn_cast<quant::UniformQuantizedPerAxisType>(type))
    return Parameters{llvm::to_vector(axis.getScales()),
                      llvm::to_vector(axis.getZeroPoints()),
                      {int64_t(axis.getScales().size())},
                      {dim(axis.getQuantizedDimension())}};
  auto blocks = dyn_cast<quant::UniformQuantizedSubChannelType>(type);
  if (!blocks)
    return std::nullopt;
  Parameters result;
  for (const APFloat &scale : blocks.getScales().getValues<APFloat>())
    result.scales.push_back(FloatAttr::getValueAsDouble(scale));
  for (const APInt &zero : blocks.getZeroPoints().getValues<APInt>())
    result.zeros.push_back(type.isSigned() ? zero.getSExtValue() : int64_t(zero.getZExtValue()));
  result.shape.assign(blocks.getScales().getType().getShape());
  result.place.assign(result.shape.size(), getAffineConstantExpr(0, type.getContext()));
  for (auto [position, size] : blocks.getBlockSizeInfo())
    result.place[position] = dim(position).floorDiv(size);
  return result;
}

static Attribute quantizationOf(Site &site, Value value) {
  auto type = dyn_cast<quant::QuantizedType>(getElementTypeOrSelf(value));
  auto tensor = dyn_cast<RankedTensorType>(value.getType());
  std::optional<Parameters> parameters = type ? parametersOf(type) : std::nullopt;
  if (!parameters || (!tensor && type != value.getType()) ||
      !type.getStorageType().isSignlessInteger())
    return nullptr;
  auto expressed = cast<FloatType>(type.getExpressedType());
  std::optional<FloatFormat> format = FloatFormat::get(expressed.getFloatSemantics());
  if (!format)
    return nullptr;

  auto expressedAs = [&](auto numbers) -> Attribute {
    auto rounded = llvm::map_to_vector(numbers, [&](auto number) {
      return APFloat(expressed.getFloatSemantics(),
                     APInt(format->width, format->encode(double(number))));
    });
    if (parameters->shape.empty())
      return FloatAttr::get(expressed, rounded.front());
    return DenseElementsAttr::get(RankedTensorType::get(parameters->shape, expressed), rounded);
  };
  Builder &builder = site.builder;
  unsigned rank = tensor ? tensor.getRank() : 0;
  return builder.getDictionaryAttr({
      {"storage", TypeAttr::get(type.getStorageType())},
      {"width", builder.getI64IntegerAttr(type.getStorageTypeIntegralWidth())},
      {"signed", builder.getI64IntegerAttr(type.isSigned())},
      {"least", builder.getI64IntegerAttr(type.getStorageTypeMin())},
      {"greatest", builder.getI64IntegerAttr(type.getStorageTypeMax())},
      {"scales", expressedAs(parameters->scales)},
      {"zeros", expressedAs(parameters->zeros)},
      {"varies", builder.getI64IntegerAttr(!parameters->shape.empty())},
      {"place", AffineMapAttr::get(AffineMap::get(rank, 0, parameters->place, type.getContext()))},
      {"identity", AffineMapAttr::get(builder.getMultiDimIdentityMap(rank))},
  });
}

void whittle::addQuantizedNatives(NativeTable &table) {
  table.query("QuantizationOf", quantizationOf);
}
