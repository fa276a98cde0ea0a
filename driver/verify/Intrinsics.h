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

/// The table's length is a power of two, and the index wraps around it.
Lane lookUp(llvm::ArrayRef<Lane> entries, Lane index);

} // namespace whittle::verifier
