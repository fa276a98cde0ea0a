// The few functions that are linked into every compiled program.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <memory>

namespace llvm {
class Module;
} // namespace llvm

namespace whittle {

/// Each takes, last, the record of the call in progress: its status and its allocations.
namespace runtime {
constexpr llvm::StringLiteral begin = "whittle.begin";                ///< ()
constexpr llvm::StringLiteral end = "whittle.end";                    ///< (); frees what is left
constexpr llvm::StringLiteral status = "whittle.status";              ///< () -> i32
constexpr llvm::StringLiteral peak = "whittle.peak";                  ///< () -> i64 bytes
constexpr llvm::StringLiteral fail = "whittle.fail";                  ///< (i32 status)
constexpr llvm::StringLiteral malloc = "whittle.malloc";              ///< (i64) -> ptr
constexpr llvm::StringLiteral alignedAlloc = "whittle.aligned_alloc"; ///< (i64, i64) -> ptr
constexpr llvm::StringLiteral free = "whittle.free";                  ///< (ptr)
constexpr llvm::StringLiteral report = "whittle.report";              ///< (ptr parent record)
constexpr llvm::StringLiteral join = "whittle.join";                  ///< (); after all reports
constexpr unsigned recordWords = 9;
/// () -> i32, with no record: how many threads this process may keep busy.
constexpr llvm::StringLiteral teamSize = "whittle.team_size";
/// () -> i32, with no record: the running thread's number in its team.
constexpr llvm::StringLiteral threadNumber = "whittle.thread_number";
/// These take no record either. They watch for a team that waits for cores: see abi/BusyCores.h.
constexpr llvm::StringLiteral noteShare = "whittle.note_share"; ///< (ptr thread's number, i1 ends)
constexpr llvm::StringLiteral teamDone = "whittle.team_done";   ///< (ptr location, i32 size)
} // namespace runtime

/// Defines the runtime functions that the module declares.
void linkRuntime(llvm::Module &module);

bool isOpenMPFunction(llvm::StringRef name);

/// Whether a compiled program may call this function without defining it.
bool isProvided(llvm::StringRef name);

/// What a program's function is called while it is lowered, when calls to `free` or `erf` appear
/// that do not mean the program's own.
std::string getBodyName(llvm::StringRef name);

/// The name in LLVM IR of a function or global that the program defines. It can clash with nothing
/// in the C library.
std::string getInternalName(llvm::StringRef name);

/// Parses LLVM assembly of the driver's own, for the target of `module`, to be linked into it.
std::unique_ptr<llvm::Module> parseAddition(llvm::StringRef text, llvm::StringRef name,
                                            llvm::Module &module);

} // namespace whittle
