// Lets a library ask whether the CPU that loaded it has the instructions that it was built for.
#pragma once

#include "support/Target.h"

#include "llvm/IR/Function.h"

#include <set>

namespace whittle {

/// The target's features that generated code may use. The rest are left out since
/// hypervisors hide many of them.
std::set<std::string> getNeededFeatures(const Target &target);

/// The CPUs of a list such as `x86-64,haswell`, in the order in which a library tries them.
llvm::Expected<std::vector<Target>> rankCpus(llvm::StringRef list);

bool usesTiles(const llvm::Module &module);
bool usesTiles(const llvm::Function &function);

/// Defines a function that returns whether this CPU has those features, and Linux grants the tiles
/// if the module uses them. It asks only once.
llvm::Function *addCpuCheck(llvm::Module &module, const Target &target);

/// Compiles a function for the plainest CPU of the target's architecture.
void useBaselineCpu(llvm::Function &function, const Target &target);

} // namespace whittle
