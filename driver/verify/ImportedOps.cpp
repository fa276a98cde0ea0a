// The meaning of the ops that importers of models emit: `quant`, `tm_tensor`, and the few of
// `complex` and `tosa` that rules correct.
#include "verify/Finding.h"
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

/// A complex number is two lanes.
Meaning::Given Meaning::complexOp(Operation *op, StringRef name) {
  Data in = gather(op->getOperands());
  if (name == "complex.create")
    return Data{Datum{{in[0][0], in[1][0]}}};
  if (name == "complex.re" || name == "complex.im")
    return Data{scalar(in[0][name == "complex.im"])};
  if (name != "complex.add" && name != "complex.sub")
    return std::nullopt;
  Format format = *formatOf(cast<ComplexType>(op->getResult(0).getType()).getElementType());
  for (auto [a, b] : llvm::zip(in[0], in[1])) {
    Float x{a.bits, format}, y{b.bits, format};
    a = {(name == "complex.add" ? x + y : subtract(x, y)).bits, a.poison | b.poison};
  }
  return Data{in[0]};
}

/// The extremes of floats along an axis, and over windows.
Meaning::Given Meaning::tosaOp(Operation *op, StringRef name) {
  bool pools = name == "tosa.max_pool2d";
  if (!pools && name != "tosa.reduce_max" && name != "tosa.reduce_min")
    return std::nullopt;
  Type type = op->getResult(0).getType();
  const Datum &source = values[op->getOperand(0)];
  if (!formatOf(type) || source.empty() || ShapedType::isDynamicShape(shapeOf(type)) ||
      StringRef(spell(op->getAttr("nan_mode"))).contains("IGNORE"))
    return std::nullopt;
  Shape window(source.shape.size(), 1), steps = window, low(window.size(), 0);
  if (pools) {
    Shape kernel = integers(op, "kernel"), stride = integers(op, "stride"),
          pad = integers(op, "pad");
    window = {1, kernel[0], kernel[1], 1}, steps = {1, stride[0], stride[1], 1},
    low = {0, pad[0], pad[2], 0};
  } else {
    int64_t axis = op->getAttrOfType<IntegerAttr>("axis").getInt();
    window[axis] = source.shape[axis];
  }
  return Data{generate(shapeOf(type), [&](Index index) {
    std::optional<Lane> extreme;
    forEach(window, [&](Index within) {
      Shape from(within);
      for (auto [place, start, step, before, size] :
           llvm::zip(from, index, steps, low, source.shape))
        if (place += start *step - before; place < 0 || place >= size)
          return;
      Lane lane = at(source, from);
      extreme = extreme
                    ? combine(name.ends_with("min") ? "minimumf" : "maximumf", *extreme, lane, type)
                    : lane;
    });
    return extreme.value_or(poison(type));
  })};
}
