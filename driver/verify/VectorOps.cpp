// The meaning of ops that move or combine lanes: those of `vector`, and the driver's own dialects'.
#include "verify/Meaning.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace whittle::verifier;

static SmallVector<int64_t> integers(Operation *op, StringRef name) {
  if (auto dense = op->getAttrOfType<DenseI64ArrayAttr>(name))
    return llvm::to_vector(dense.asArrayRef());
  return llvm::map_to_vector(op->getAttrOfType<ArrayAttr>(name),
                             [](Attribute item) { return cast<IntegerAttr>(item).getInt(); });
}

static ArrayRef<int64_t> shapeOf(Value value) {
  auto shaped = dyn_cast<ShapedType>(value.getType());
  return shaped ? shaped.getShape() : ArrayRef<int64_t>();
}

/// Where each element of a block stands in the whole. Missing offsets are 0, and the block has the
/// whole's last dimensions.
static SmallVector<size_t> placesOf(Value block, Value whole, ArrayRef<int64_t> offsets) {
  ArrayRef<int64_t> sizes = shapeOf(block), bounds = shapeOf(whole);
  SmallVector<size_t> places = {0};
  for (auto [dimension, bound] : llvm::enumerate(bounds)) {
    size_t fromEnd = bounds.size() - dimension;
    int64_t size = fromEnd <= sizes.size() ? sizes[sizes.size() - fromEnd] : 1;
    SmallVector<size_t> longer;
    for (size_t place : places)
      for (int64_t index = 0; index < size; ++index)
        longer.push_back(place * bound + index +
                         (dimension < offsets.size() ? offsets[dimension] : 0));
    places = longer;
  }
  return places;
}

/// Cuts a stream of bits, lowest first, into words of another width.
static Lanes recut(const Lanes &from, unsigned width) {
  unsigned old = from[0].bits.width();
  Lanes lanes;
  for (size_t start = 0; start < from.size() * old; start += width) {
    Circuit &circuit = *from[0].bits.circuit;
    Lane lane{circuit.constant(width, 0), circuit.truth(false)};
    for (size_t index = start / old; index * old < start + width; ++index) {
      Word bits = from[index].bits;
      Word part = index * old < start ? (bits >> bits.like(start - index * old)).resize(width)
                                      : bits.resize(width) << lane.bits.like(index * old - start);
      lane = {lane.bits | part, lane.poison | from[index].poison};
    }
    lanes.push_back(lane);
  }
  return lanes;
}

std::optional<Lanes> Meaning::vectorOp(Operation *op) {
  StringRef name = meantName(op);
  Value result = op->getResult(0), first = op->getOperand(0), last = op->getOperands().back();
  const Lanes a = values[first], b = values[last];
  size_t count = *laneCount(result.getType());
  Lanes lanes;

  if (name == "vector.shape_cast")
    return a;
  if (name == "vector.bitcast")
    return recut(a, *widthOf(result.getType()));
  if ((name == "vector.broadcast" || name == "tensor.splat") &&
      (a.size() == 1 || shapeOf(result).take_back(shapeOf(first).size()) == shapeOf(first))) {
    while (lanes.size() < count)
      lanes.append(a);
  } else if (name == "vector.from_elements" || name == "tensor.from_elements") {
    for (Value element : op->getOperands())
      lanes.append(values[element]);
  } else if (name == "vector.interleave") {
    for (auto [even, odd] : llvm::zip(a, b))
      lanes.append({even, odd});
  } else if (name == "vector.shuffle" && shapeOf(result).size() == 1) {
    for (int64_t index : integers(op, "mask"))
      lanes.push_back(index < 0                  ? Lane{a[0].bits, circuit.truth(true)}
                      : size_t(index) < a.size() ? a[index]
                                                 : b[index - a.size()]);
  } else if (name.starts_with("vector.extract") || name.starts_with("vector.insert")) {
    SmallVector<int64_t> offsets =
        integers(op, name.ends_with("slice") ? "offsets" : "static_position");
    if (llvm::any_of(offsets, [](int64_t offset) { return offset < 0; }))
      return std::nullopt;
    if (name.starts_with("vector.extract"))
      return llvm::map_to_vector<1>(placesOf(result, first, offsets),
                                    [&](size_t i) { return a[i]; });
    lanes = b;
    for (auto [place, lane] : llvm::zip(placesOf(first, last, offsets), a))
      lanes[place] = lane;
  } else {
    return std::nullopt;
  }
  return lanes;
}

std::optional<Lanes> Meaning::ownOp(Operation *op) {
  StringRef name = op->getName().getStringRef();
  const Lanes a = values[op->getOperands().front()], b = values[op->getOperands().back()];
  Type type = op->getResult(0).getType();
  Lanes lanes;
  if (name == "whittle.lookup") {
    for (Lane index : b) {
      // Each bit of the index halves the table.
      Lanes table = a;
      for (unsigned bit = 0; table.size() > 1; ++bit) {
        Word odd = (index.bits.resize(64) >> circuit.constant(64, bit)).resize(1);
        for (size_t i = 0; i < table.size() / 2; ++i)
          table[i] = {odd.choose(table[2 * i + 1].bits, table[2 * i].bits),
                      odd.choose(table[2 * i + 1].poison, table[2 * i].poison)};
        table.truncate(table.size() / 2);
      }
      lanes.push_back({table[0].bits, table[0].poison | index.poison});
    }
    return lanes;
  }
  if (name != "whittle.dot" && name != "whittle.add_pairs")
    return std::nullopt;
  unsigned width = *widthOf(type);
  lanes.assign(*laneCount(type), {circuit.constant(width, 0), circuit.truth(false)});
  Word largest = circuit.constant(width, op->getAttrOfType<IntegerAttr>("largest").getInt());
  for (auto [index, x, y] : llvm::enumerate(a, b)) {
    Lane &sum = lanes[index / (a.size() / lanes.size())];
    Word term = y.bits.signExtend(width), size = term.isNegative().choose(-term, term);
    if (name == "whittle.dot") {
      size = x.bits.resize(width);
      term = size * term;
    }
    sum = {sum.bits + term, sum.poison | x.poison | y.poison | below(largest, size)};
  }
  return lanes;
}

/// Each widens its operands to the result's type, and is then an op of `arith` or an FMA.
std::optional<Word> Meaning::aieOp(Call &call) {
  Type type = call.op->getResult(0).getType();
  std::optional<Format> format = formatOf(type);
  if (call.name.ends_with("_conv") || call.name == "aievec.filter" || call.name == "aievec.matmul")
    return std::nullopt;
  if (call.name == "aievec.srs" && call.in.size() == 2 && format)
    return floatAt(call.op->getOperand(0), call.lane).convert(*format).bits;
  if (call.name == "aievec.srs" && call.in.size() == 2) {
    // With its sign bit flipped, an integer shifts and compares as an unsigned one.
    Word x = call.in[0].bits, shift = call.in[1].bits.resize(x.width());
    Word sign = x.like(uint64_t(1) << (x.width() - 1));
    Word half = x.like(uint64_t(1) << (*widthOf(type) - 1));
    Word raised = ((x ^ sign) >> shift) - (sign >> shift) + sign;
    call.poison = call.poison | below(x.like(x.width() - 1), shift);
    return below(raised, sign - half)
        .choose(half, below(raised, sign + half).choose(raised, half - x.like(1)))
        .resize(*widthOf(type));
  }
  SmallVector<Float> floats;
  for (auto [lane, operand] : llvm::zip(call.in, call.op->getOperands()))
    lane.bits = format ? floats.emplace_back(floatAt(operand, call.lane).convert(*format)).bits
                       : lane.bits.signExtend(*widthOf(type));
  if (auto shift = call.op->getAttrOfType<IntegerAttr>("shift"))
    return call.in[0].bits << call.in[0].bits.like(shift.getInt());
  if (call.in.size() == 1)
    return call.in[0].bits;
  if (call.name == "aievec.mac_elem") {
    bool subtracts = call.op->hasAttr("fmsub");
    if (format)
      return arithmetic({Gate::Fma},
                        {subtracts ? floats[0].negated() : floats[0], floats[1], floats[2]})
          .bits;
    Word product = call.in[0].bits * call.in[1].bits;
    return subtracts ? call.in[2].bits - product : call.in[2].bits + product;
  }
  call.name = llvm::StringSwitch<StringRef>(call.name)
                  .Case("aievec.mul_elem", format ? "arith.mulf" : "arith.muli")
                  .Case("aievec.add_elem", format ? "arith.addf" : "arith.addi")
                  .Case("aievec.sub_elem", format ? "arith.subf" : "arith.subi")
                  .Case("aievec.min", format ? "arith.minimumf" : "arith.minsi")
                  .Case("aievec.max", format ? "arith.maximumf" : "arith.maxsi")
                  .Case("aievec.band", "arith.andi")
                  .Case("aievec.bor", "arith.ori")
                  .Case("aievec.bxor", "arith.xori")
                  .Default("");
  if (!format)
    return integerOp(call);
  std::optional<Float> result = floatArithmetic(call, floats);
  return result ? std::optional(result->bits) : std::nullopt;
}
