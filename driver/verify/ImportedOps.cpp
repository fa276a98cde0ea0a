// The meaning of the ops that importers of models emit: `quant` and `tm_tensor`.
#include "dialect/TMTensor.h"
#include "verify/Meaning.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// The scale and the zero point of an element.
static std::optional<std::pair<double, int64_t>> parametersAt(Type type, Index index) {
  if (auto whole = dyn_cast<quant::UniformQuantizedType>(type))
    return {{whole.getScale(), whole.getZeroPoint()}};
  if (auto axes = dyn_cast<quant::UniformQuantizedPerAxisType>(type)) {
    size_t step = index[axes.getQuantizedDimension()];
    if (step < axes.getScales().size())
      return {{axes.getScales()[step], axes.getZeroPoints()[step]}};
  }
  return std::nullopt;
}

Meaning::Given Meaning::quantOp(Operation *op, StringRef name) {
  Datum source = gather(op->getOperand(0))[0];
  if (name == "quant.scast")
    return Data{source};
  bool stores = name == "quant.qcast", isKnown = true;
  auto type = cast<quant::QuantizedType>(
      getElementTypeOrSelf(stores ? op->getResult(0) : op->getOperand(0)));
  Format format = *formatOf(type.getExpressedType());
  // Narrower types cannot hold every stored integer.
  if (layoutOf(format).mantissaBits < *widthOf(type))
    return std::nullopt;
  Datum result = generate(source.shape, [&](Index index) {
    Lane lane = at(source, index);
    auto parameters = parametersAt(type, index);
    if (!(isKnown &= parameters.has_value()))
      return lane;
    Float x = stores ? Float{lane.bits, format} : fromInteger(lane.bits, type.isSigned(), format);
    Float scale = x.like(parameters->first), zero = x.like(double(parameters->second));
    if (!stores)
      return Lane{((parameters->second ? subtract(x, zero) : x) * scale).bits, lane.poison};
    Float steps =
        arithmetic({Gate::RoundToWhole}, parameters->second ? x / scale + zero : x / scale);
    Float least = x.like(double(type.getStorageTypeMin())),
          most = x.like(double(type.getStorageTypeMax()));
    Word clamped =
             less(steps, least).choose(least.bits, less(most, steps).choose(most.bits, steps.bits)),
         fits;
    return Lane{toInteger({steps.isNan().choose(zero.bits, clamped), format}, *widthOf(type),
                          type.isSigned(), fits),
                lane.poison};
  });
  return isKnown ? Given(Data{result}) : std::nullopt;
}

Meaning::Given Meaning::torchOp(Operation *op) {
  Data in = gather(op->getOperands());
  if (auto dimension = op->getAttrOfType<IntegerAttr>("dimension")) {
    Datum &source = in[0], &result = in[1], &totals = in[2];
    int64_t axis = dimension.getInt();
    bool isInclusive = op->getAttrOfType<BoolAttr>("inclusive").getValue();
    Shape rows = source.shape;
    rows.erase(rows.begin() + axis);
    require(source.shape == result.shape && rows == totals.shape, "has unequal sizes");
    forEach(source.shape, [&](Index index) {
      Shape row(index), earlier(index);
      row.erase(row.begin() + axis);
      --earlier[axis];
      Lane &total = totals[positionOf(row, rows)];
      if (index[axis] > 0)
        total =
            yielded(op->getRegion(0), {total, at(source, isInclusive ? index : Index(earlier))});
      else if (isInclusive)
        total = at(source, index);
      store(result, locate(result, index), total);
    });
    return Data{result, totals};
  }
  const Datum &updates = in[0], &places = in[1];
  Datum &result = in[2];
  Shape axes = integers(op, "dimension_map");
  if (!require(updates.shape[0] == places.shape[0], "has unequal sizes"))
    return Data();
  forEach(updates.shape, [&](Index index) {
    Words place(result.shape.size() + 1 - index.size(), indexLane(0).bits);
    for (int64_t step : index.drop_front())
      place.push_back(indexLane(step).bits);
    for (auto [number, axis] : llvm::enumerate(axes))
      place[axis] = place[axis] + word(at(places, {index[0], int64_t(number)})).signExtend(64);
    Word position = locate(result, place);
    Lane old = load(result, position, op->getResult(0).getType());
    if (Lane next = yielded(op->getRegion(0), {at(updates, index), old}); isRunning())
      store(result, position, next);
  });
  return Data{result};
}
