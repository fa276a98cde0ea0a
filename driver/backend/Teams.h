// Chooses how many threads run each of OpenMP's parallel regions.
#pragma once

namespace llvm {
class Module;
} // namespace llvm

namespace whittle {

/// Sets the size of each team that the script left to the OpenMP runtime: `threads`, or if that is
/// 0 what our own runtime finds.
void setTeamSizes(llvm::Module &module, unsigned threads);

} // namespace whittle
