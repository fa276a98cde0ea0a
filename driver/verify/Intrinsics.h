// The meaning of the instructions that rules select, each written from its maker's manual.
#pragma once

#include "verify/Meaning.h"

namespace whittle::verifier {

/// One use of `llvm.call_intrinsic`.
struct Intrinsic {
  llvm::StringRef name; ///< In full, as in `llvm.x86.avx2.pshuf.b`.
  Data operands;
  mlir::Type result;
};

/// The result's lanes, or nothing for an instruction that is not known.
std::optional<Lanes> x86Intrinsic(const Intrinsic &call);
std::optional<Lanes> armIntrinsic(const Intrinsic &call);

/// The bf16 in the low bits of a lane, which is the top half of an f32.
inline Float fromBf16(Lane lane, Format f32) {
  Word wide = lane.bits.resize(32);
  return {wide << wide.like(16), f32};
}

/// Zero, with the same sign, for a subnormal f32.
inline Float flushed(Float value) {
  Word isTiny = below(value.magnitude(), value.magnitude().like(1U << 23));
  return pick(isTiny, value.like(0).withSign(value.sign()), value);
}

/// For each lane of `sums`, adds the product of the odd halves and then that of the even ones, all
/// flushed.
Lanes addProductsOfPairs(llvm::ArrayRef<Lane> sums, llvm::ArrayRef<Lane> a, llvm::ArrayRef<Lane> b,
                         Format f32);

/// The table's length is a power of two, and the index wraps around it.
Lane lookUp(llvm::ArrayRef<Lane> entries, Lane index);

} // namespace whittle::verifier
