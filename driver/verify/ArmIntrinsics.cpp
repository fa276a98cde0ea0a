#include "verify/Intrinsics.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

static Lane add(Lane a, Lane b) { return {a.bits + b.bits, a.poison | b.poison}; }

static Lane widen(Lane lane, unsigned width, bool isSigned = true) {
  return {isSigned ? lane.bits.signExtend(width) : lane.bits.resize(width), lane.poison};
}

static Lane multiply(Lane a, Lane b, unsigned width, bool isLeftSigned = true) {
  return {widen(a, width, isLeftSigned).bits * widen(b, width).bits, a.poison | b.poison};
}

/// a + b, with its last bit set if it is inexact.
static Float addToOdd(Float a, Float b) {
  Float sum = a + b, fromB = subtract(sum, a);
  Float lost = subtract(a, subtract(sum, fromB)) + subtract(b, fromB);
  Word one = sum.bits.like(1), stays = lost.isZero() | lost.isNan() | sum.bits.resize(1);
  Word other = (lost.sign() ^ sum.sign()).choose(sum.bits - one, sum.bits + one);
  return flushed({stays.choose(sum.bits, other), sum.format});
}

static Lane bfdot(Lane sum, ArrayRef<Lane> a, ArrayRef<Lane> b, Format f32) {
  auto product = [&](size_t i) {
    return flushed(flushed(fromBf16(a[i], f32)) * flushed(fromBf16(b[i], f32)));
  };
  return {addToOdd(flushed({sum.bits, f32}), addToOdd(product(0), product(1))).bits,
          sum.poison | a[0].poison | a[1].poison | b[0].poison | b[1].poison};
}

/// An index past the table gives zero.
static Lane tbl(ArrayRef<Datum> registers, Lane index) {
  Lanes table;
  for (const Datum &part : registers)
    llvm::append_range(table, part);
  return pick(below(index.bits, index.bits.like(table.size())), lookUp(table, index),
              {index.bits.like(0), index.poison});
}

std::optional<Lanes> verifier::armIntrinsic(const Intrinsic &call) {
  StringRef name = call.name;
  std::optional<size_t> count = laneCount(call.result);
  if (!name.consume_front("llvm.aarch64.neon.") || !count)
    return std::nullopt;
  ArrayRef<Datum> in = call.operands;
  unsigned width = *widthOf(call.result);
  // Whether the operands have these numbers of lanes, of these widths.
  auto takes = [&](std::initializer_list<std::pair<size_t, unsigned>> types) {
    return llvm::equal(in, types, [](const Datum &operand, auto type) {
      return operand.size() == type.first && operand[0].bits.width() == type.second;
    });
  };
  size_t n = *count;
  bool isDot = (name == "sdot" || name == "usdot") && takes({{n, 32}, {4 * n, 8}, {4 * n, 8}});
  bool isSquare = (name == "smmla" || name == "usmmla") && takes({{4, 32}, {16, 8}, {16, 8}});
  bool isTable = (name == "tbl1" && takes({{16, 8}, {n, 8}})) ||
                 (name == "tbl2" && takes({{16, 8}, {16, 8}, {n, 8}})) ||
                 (name == "tbl4" && takes({{16, 8}, {16, 8}, {16, 8}, {16, 8}, {n, 8}}));
  Lanes lanes;
  for (size_t lane = 0; lane < n; ++lane) {
    if (width == 32 && (isDot || (isSquare && n == 4))) {
      size_t run = isDot ? 4 : 8, left = isDot ? lane : lane / 2, right = isDot ? lane : lane % 2;
      Lane sum = in[0][lane];
      for (size_t i = 0; i < run; ++i)
        sum = add(sum, multiply(in[1][left * run + i], in[2][right * run + i], 32, name[0] == 's'));
      lanes.push_back(sum);
    } else if (isTable && width == 8) {
      lanes.push_back(tbl(in.drop_back(), in.back()[lane]));
    } else if (name == "smull" && takes({{n, width / 2}, {n, width / 2}})) {
      lanes.push_back(multiply(in[0][lane], in[1][lane], width));
    } else if (name == "saddlp" && takes({{2 * n, width / 2}})) {
      lanes.push_back(add(widen(in[0][2 * lane], width), widen(in[0][2 * lane + 1], width)));
    } else if (name == "addp" && n % 2 == 0 && takes({{n, width}, {n, width}})) {
      const Lanes &side = in[2 * lane / n];
      lanes.push_back(add(side[2 * lane % n], side[2 * lane % n + 1]));
    } else if (name == "bfdot" && formatOf(call.result) &&
               takes({{n, 32}, {2 * n, 16}, {2 * n, 16}})) {
      lanes.push_back(bfdot(in[0][lane], ArrayRef<Lane>(in[1]).slice(2 * lane, 2),
                            ArrayRef<Lane>(in[2]).slice(2 * lane, 2), *formatOf(call.result)));
    } else {
      return std::nullopt;
    }
  }
  return lanes;
}
