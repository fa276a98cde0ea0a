#include "verify/Intrinsics.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

std::optional<Lanes> verifier::x86Intrinsic(const Intrinsic &call) {
  StringRef name = call.name;
  const Lanes &a = call.operands.front(), &b = call.operands.back();
  Circuit &circuit = *a[0].bits.circuit;
  Type type = call.result;
  size_t bits = a.size() * a[0].bits.width(), count = *countElements(shapeOf(type));
  if (!name.consume_front("llvm.x86.") || count * *widthOf(type) != bits ||
      b.size() * b[0].bits.width() != bits || !llvm::is_contained({128U, 256U, 512U}, bits))
    return std::nullopt;
  // Each name is that of one size of register.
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
  if (is(32, 32,
         {"avx512bf16.dpbf16ps.128", "avx512bf16.dpbf16ps.256", "avx512bf16.dpbf16ps.512"}) &&
      formatOf(type) && call.operands.size() == 3 && call.operands[1].size() == 2 * count &&
      b.size() == 2 * count)
    return addProductsOfPairs(a, call.operands[1], b, *formatOf(type));
  Lanes lanes;
  for (size_t lane = 0; lane < count; ++lane) {
    if (is(8, 16, {"ssse3.pmadd.ub.sw.128", "avx2.pmadd.ub.sw", "avx512.pmaddubs.w.512"})) {
      Lane sum = dot(a, b, lane, false);
      Word most = sum.bits.like(0x7FFF), low = less(sum.bits, ~most).choose(~most, sum.bits);
      lanes.push_back({less(most, low).choose(most, low).resize(16), sum.poison});
    } else if (is(16, 32, {"sse2.pmadd.wd", "avx2.pmadd.wd", "avx512.pmaddw.d.512"})) {
      lanes.push_back(dot(a, b, lane, true));
    } else if (is(32, 32, {"avx512.vpdpbusd.128", "avx512.vpdpbusd.256", "avx512.vpdpbusd.512"})) {
      Lane sum = dot(recut(call.operands[1], 8), recut(b, 8), lane, false);
      lanes.push_back({a[lane].bits + sum.bits, a[lane].poison | sum.poison});
    } else if (is(8, 8, {"ssse3.pshuf.b.128", "avx2.pshuf.b", "avx512.pshuf.b.512"})) {
      lanes.push_back(pick(b[lane].bits.isNegative(), {b[lane].bits.like(0), b[lane].poison},
                           lookUp(ArrayRef(a).slice(lane / 16 * 16, 16), b[lane])));
    } else if (is(32, 32, {"avx.vpermilvar.ps", "avx2.permps", "avx512.permvar.sf.512"})) {
      lanes.push_back(lookUp(a, b[lane]));
    } else if (is(32, 32, {"", "", "avx512.vpermi2var.ps.512"}) && call.operands.size() == 3) {
      lanes.push_back(lookUp(to_vector(llvm::concat<const Lane>(a, b)), call.operands[1][lane]));
    } else {
      return std::nullopt;
    }
  }
  return lanes;
}

/// AMX's tiles, in flat buffers. A stride counts elements.
Meaning::Given Meaning::tileOp(Operation *op, StringRef name) {
  Data in = gather(op->getOperands());
  bool stores = name == "amx.tile_store";
  Type type =
      stores ? op->getOperand(op->getNumOperands() - 2).getType() : op->getResult(0).getType();
  Index shape = shapeOf(type);
  if (name == "amx.tile_zero")
    return Data{generate(shape, [&](Index) {
      return Lane{circuit.constant(*widthOf(type), 0), circuit.truth(false)};
    })};
  if (name == "amx.tile_muli") {
    auto widen = [&](Lane byte, StringRef flag) {
      return op->hasAttr(flag) ? byte.bits.resize(32) : byte.bits.signExtend(32);
    };
    return Data{generate(shape, [&](Index index) {
      Lane sum = at(in[2], index);
      for (int64_t k = 0; k < in[0].shape[1] && spend(1); ++k) {
        Lane a = at(in[0], {index[0], k}), b = at(in[1], {k / 4, index[1] * 4 + k % 4});
        sum = {sum.bits + widen(a, "isZextLhs") * widen(b, "isZextRhs"),
               sum.poison | a.poison | b.poison};
      }
      return sum;
    })};
  }
  if (name == "amx.tile_mulf" && getElementTypeOrSelf(op->getOperand(0)).isBF16()) {
    // The even terms and the odd ones are summed apart, from zero, and all is flushed.
    Format f32 = *formatOf(type);
    return Data{generate(shape, [&](Index index) {
      Lane sum = at(in[2], index);
      Float start = flushed({sum.bits, f32}), parts[] = {start.like(0), start.like(0)};
      for (int64_t k = 0; k < in[0].shape[1] && spend(1); ++k) {
        Lane a = at(in[0], {index[0], k}), b = at(in[1], {k / 2, index[1] * 2 + k % 2});
        parts[k % 2] = flushed(arithmetic(
            {Gate::Fma}, {flushed(fromBf16(a, f32)), flushed(fromBf16(b, f32)), parts[k % 2]}));
        sum.poison = sum.poison | a.poison | b.poison;
      }
      Float both = flushed(arithmetic({Gate::FloatAdd}, {parts[0], parts[1]}));
      return Lane{flushed(arithmetic({Gate::FloatAdd}, {start, both})).bits, sum.poison};
    })};
  }
  if ((!stores && name != "amx.tile_load") || in.size() != 3U + stores || in[0].shape.size() != 1 ||
      in[0].width != widthOf(type))
    return std::nullopt;
  int64_t first = number(in[1][0]), stride = number(in.back()[0]);
  auto place = [&](Index index) { return locate(in[0], first + index[0] * stride + index[1]); };
  if (!stores)
    return Data{generate(shape, [&](Index index) { return load(in[0], place(index)); })};
  forEach(shape, [&](Index index) { store(in[0], place(index), at(in[2], index)); });
  return Data();
}
