// The meaning of the driver's own dialects.
#include "verify/Intrinsics.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

Lane verifier::lookUp(ArrayRef<Lane> entries, Lane index) {
  if (index.bits.isKnown())
    entries = entries.slice(index.bits.value % entries.size(), 1);
  // Each bit of the index halves the table.
  Lanes table(entries);
  Word wide = index.bits.resize(64);
  for (unsigned bit = 0; table.size() > 1; ++bit) {
    Word odd = (wide >> wide.like(bit)).resize(1);
    for (size_t i = 0; i < table.size() / 2; ++i)
      table[i] = pick(odd, table[2 * i + 1], table[2 * i]);
    table.truncate(table.size() / 2);
  }
  return {table[0].bits, table[0].poison | index.poison};
}

Lanes verifier::addProductsOfPairs(ArrayRef<Lane> sums, ArrayRef<Lane> a, ArrayRef<Lane> b,
                                   Format f32) {
  Lanes lanes(sums);
  for (auto [lane, sum] : llvm::enumerate(lanes))
    for (size_t half : {2 * lane + 1, 2 * lane}) {
      Float next =
          arithmetic({Gate::Fma}, {flushed(fromBf16(a[half], f32)), flushed(fromBf16(b[half], f32)),
                                   flushed({sum.bits, f32})});
      sum = {flushed(next).bits, sum.poison | a[half].poison | b[half].poison};
    }
  return lanes;
}

std::optional<Lanes> Meaning::ownOp(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return std::nullopt;
  if (name == "llvm.call_intrinsic") {
    Intrinsic call{op->getAttrOfType<StringAttr>("intrin"), gather(op->getOperands()),
                   op->getResult(0).getType()};
    if (!widthOf(call.result) ||
        llvm::any_of(call.operands, [](const Datum &operand) { return operand.empty(); }))
      return std::nullopt;
    return call.name.starts_with("llvm.aarch64.") ? armIntrinsic(call) : x86Intrinsic(call);
  }
  if (name.ends_with("_conv") || name == "aievec.filter" || name == "aievec.matmul") {
    Data in = gather(op->getOperands());
    Type type = op->getResult(0).getType();
    bool isMatrix = name == "aievec.matmul";
    auto taps = op->getAttrOfType<IntegerAttr>("N");
    auto factor = [&](unsigned side, Index index) {
      Lane lane = at(in[side], index);
      std::optional<Format> format = formatOf(op->getOperand(side).getType());
      if (isRunning())
        lane.bits = format ? Float{lane.bits, *format}.convert(*formatOf(type)).bits
                           : lane.bits.signExtend(*widthOf(type));
      return isRunning() ? lane : poison(type);
    };
    return generate(shapeOf(type), [&](Index index) {
      Lane sum = in.size() > 2 ? at(in[2], index) : Lane{poison(type).bits, circuit.truth(false)};
      for (int64_t k = 0; k < (taps ? taps.getInt() : in[1].shape[0]); ++k) {
        Lane term = isMatrix
                        ? combine("mul", factor(0, {index[0], k}), factor(1, {k, index[1]}), type)
                        : combine("mul", factor(0, index[0] + k), factor(1, k), type);
        sum =
            combine("add", sum, {op->hasAttr("fmsub") ? -term.bits : term.bits, term.poison}, type);
      }
      return sum;
    });
  }
  if (name != "llvm.freeze" && !name.starts_with("whittle."))
    return std::nullopt;
  const Lanes a = values[op->getOperands().front()], b = values[op->getOperands().back()];
  Type type = op->getResult(0).getType();
  Lanes lanes;
  if (name == "llvm.freeze") {
    for (Lane lane : a) {
      // With unknown inputs about, the choice is one more.
      Word any = lane.poison.is(0)      ? lane.bits
                 : circuit.inputCount() ? circuit.input(lane.bits.width())
                                        : lane.bits.like(0xA5A5A5A5A5A5A5A5);
      lanes.push_back({lane.poison.choose(any, lane.bits), circuit.truth(false)});
    }
    return lanes;
  }
  if (name == "whittle.lane") {
    auto count = int64_t(*countElements(shapeOf(type))), piece = number(b[0]);
    if (piece < 0 || piece >= int64_t(a.size()) / count)
      return Lanes(count, poison(type));
    return Lanes(ArrayRef(a).slice(piece * count, count));
  }
  if (name == "whittle.lookup") {
    for (Lane index : b)
      lanes.push_back(lookUp(a, index));
    return lanes;
  }
  if (name == "whittle.pair_fma")
    return addProductsOfPairs(b, recut(a, 16), recut(values[op->getOperand(1)], 16),
                              *formatOf(type));
  if (name != "whittle.dot" && name != "whittle.signed_dot" && name != "whittle.add_pairs")
    return std::nullopt;
  unsigned width = *widthOf(type);
  lanes.assign(shapeOf(type)[0], {circuit.constant(width, 0), circuit.truth(false)});
  Word largest = circuit.constant(width, op->getAttrOfType<IntegerAttr>("largest").getInt());
  for (auto [index, x, y] : llvm::enumerate(a, b)) {
    Lane &sum = lanes[index / (a.size() / lanes.size())];
    Word term = y.bits.signExtend(width), size = term.isNegative().choose(-term, term);
    if (name == "whittle.dot") {
      size = x.bits.resize(width);
      term = size * term;
    } else if (name == "whittle.signed_dot") {
      Word code = x.bits.signExtend(width);
      size = code.isNegative().choose(-code, code);
      term = code * term;
    }
    sum = {sum.bits + term, sum.poison | x.poison | y.poison | below(largest, size)};
  }
  return lanes;
}

/// Each widens its operands to the result's type, and is then an op of `arith` or an FMA.
std::optional<Word> Meaning::aieOp(Call &call) {
  Type type = call.op->getResult(0).getType();
  std::optional<Format> format = formatOf(type);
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
