#include "verify/Intrinsics.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// BFDOT is left out, since its rounding is not IEEE's. It is run under the emulator.
std::optional<Lanes> verifier::armIntrinsic(const Intrinsic &call) {
  StringRef name = call.name.drop_front(StringRef("llvm.aarch64.neon.").size()).split('.').first;
  const Lanes &first = call.operands.front(), &last = call.operands.back();
  size_t count = *countElements(shapeOf(call.result));
  unsigned width = *widthOf(call.result);
  auto widen = [&](Lane lane, bool isSigned) {
    return isSigned ? lane.bits.signExtend(width) : lane.bits.resize(width);
  };
  bool isSquare = name.ends_with("mmla");
  bool isProduct =
      llvm::is_contained({"sdot", "udot", "usdot", "smmla", "ummla", "usmmla"}, name) &&
      call.operands.size() == 3 && first.size() == count && last.size() == 4 * count &&
      call.operands[1].size() == 4 * count && width == 32 && (!isSquare || count == 4);
  Lanes lanes;
  for (size_t lane = 0; lane < count; ++lane) {
    if (isProduct) {
      // A square is two rows of eight bytes, by two more.
      Lane sum = first[lane];
      for (size_t run = isSquare ? 8 : 4, k = 0; k < run; ++k) {
        Lane x = call.operands[1][(isSquare ? lane / 2 : lane) * run + k];
        Lane y = last[(isSquare ? lane % 2 : lane) * run + k];
        sum = {sum.bits + widen(x, name[0] == 's') * widen(y, name[0] == 's' || name[1] == 's'),
               sum.poison | x.poison | y.poison};
      }
      lanes.push_back(sum);
    } else if ((name == "saddlp" || name == "uaddlp") && first.size() == 2 * count) {
      Lane x = first[2 * lane], y = first[2 * lane + 1];
      lanes.push_back({widen(x, name[0] == 's') + widen(y, name[0] == 's'), x.poison | y.poison});
    } else if (name.starts_with("tbl") &&
               name.drop_front(3) == std::to_string(call.operands.size() - 1) && width == 8 &&
               last.size() == count) {
      Lanes table;
      for (const Datum &part : ArrayRef(call.operands).drop_back())
        table.append(part);
      Lane index = last[lane], zero{index.bits.like(0), index.poison};
      Word isInside = below(index.bits, index.bits.like(table.size()));
      table.resize(llvm::bit_ceil(table.size()), zero);
      lanes.push_back(pick(isInside, lookUp(table, index), zero));
    } else {
      return std::nullopt;
    }
  }
  return lanes;
}
