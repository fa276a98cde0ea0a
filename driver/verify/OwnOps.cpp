// The meaning of the driver's own dialects, and of the intrinsics that rules select.
#include "verify/Meaning.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// The table's length is a power of two, and the index wraps around it.
static Lane lookUp(ArrayRef<Lane> entries, Lane index) {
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

/// From Intel's manual. Each name is that of one size of register.
std::optional<Lanes> Meaning::intrinsic(Operation *op) {
  StringRef name = op->getAttrOfType<StringAttr>("intrin").getValue();
  const Lanes &a = values[op->getOperand(0)], &b = values[op->getOperands().back()];
  Type type = op->getResult(0).getType();
  size_t bits = a.size() * a[0].bits.width(), count = *countElements(shapeOf(type));
  if (!name.consume_front("llvm.x86.") || count * *widthOf(type) != bits ||
      b.size() * b[0].bits.width() != bits || !llvm::is_contained({128U, 256U, 512U}, bits))
    return std::nullopt;
  auto is = [&](unsigned from, unsigned to, std::array<StringRef, 3> names) {
    return name == names[bits / 256] && a[0].bits.width() == from && widthOf(type) == to;
  };
  auto dot = [&](ArrayRef<Lane> x, ArrayRef<Lane> y, size_t lane, bool isSigned) {
    Lane sum{circuit.constant(32, 0), circuit.truth(false)};
    for (size_t run = x.size() / count, i = lane * run; i < (lane + 1) * run; ++i)
      sum = {sum.bits + (isSigned ? x[i].bits.signExtend(32) : x[i].bits.resize(32)) *
                            y[i].bits.signExtend(32),
             sum.poison | x[i].poison | y[i].poison};
    return sum;
  };
  Lanes lanes;
  for (size_t lane = 0; lane < count; ++lane) {
    if (is(8, 16, {"ssse3.pmadd.ub.sw.128", "avx2.pmadd.ub.sw", "avx512.pmaddubs.w.512"})) {
      Lane sum = dot(a, b, lane, false);
      Word most = sum.bits.like(0x7FFF), low = less(sum.bits, ~most).choose(~most, sum.bits);
      lanes.push_back({less(most, low).choose(most, low).resize(16), sum.poison});
    } else if (is(16, 32, {"sse2.pmadd.wd", "avx2.pmadd.wd", "avx512.pmaddw.d.512"})) {
      lanes.push_back(dot(a, b, lane, true));
    } else if (is(32, 32, {"avx512.vpdpbusd.128", "avx512.vpdpbusd.256", "avx512.vpdpbusd.512"})) {
      Lane sum = dot(recut(values[op->getOperand(1)], 8), recut(b, 8), lane, false);
      lanes.push_back({a[lane].bits + sum.bits, a[lane].poison | sum.poison});
    } else if (is(8, 8, {"ssse3.pshuf.b.128", "avx2.pshuf.b", "avx512.pshuf.b.512"})) {
      lanes.push_back(pick(b[lane].bits.isNegative(), {b[lane].bits.like(0), b[lane].poison},
                           lookUp(ArrayRef(a).slice(lane / 16 * 16, 16), b[lane])));
    } else if (is(32, 32, {"avx.vpermilvar.ps", "avx2.permps", "avx512.permvar.sf.512"})) {
      lanes.push_back(lookUp(a, b[lane]));
    } else {
      return std::nullopt;
    }
  }
  return lanes;
}

std::optional<Lanes> Meaning::ownOp(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return std::nullopt;
  if (name == "llvm.call_intrinsic")
    return intrinsic(op);
  const Lanes a = values[op->getOperands().front()], b = values[op->getOperands().back()];
  Type type = op->getResult(0).getType();
  Lanes lanes;
  if (name == "llvm.freeze") {
    for (Lane lane : a) {
      // With unknown inputs about, the choice is one more.
      Word any = lane.poison.is(0)     ? lane.bits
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
  if (name != "whittle.dot" && name != "whittle.add_pairs")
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
    }
    sum = {sum.bits + term, sum.poison | x.poison | y.poison | below(largest, size)};
  }
  return lanes;
}

/// Each widens its operands to the result's type, and is then an op of `arith` or an FMA.
std::optional<Word> Meaning::aieOp(Call &call) {
  Type type = call.op->getResult(0).getType();
  std::optional<Format> format = formatOf(type);
  SmallVector<Float> floats;
  for (auto [lane, operand] : llvm::zip(call.in, call.op->getOperands()))
    lane.bits = format ? floats.emplace_back(floatAt(operand, call.lane).convert(*format)).bits
                       : lane.bits.signExtend(*widthOf(type));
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
                  .Default("");
  if (!format)
    return integerOp(call);
  std::optional<Float> result = floatArithmetic(call, floats);
  return result ? std::optional(result->bits) : std::nullopt;
}
