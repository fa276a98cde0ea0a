// Turns a failed allocation or assertion into a status, with no leak and no global state.
//
// Each function that can fail gets one more parameter, the record of the call in progress, and
// returns at once when a callee has set the record's status.
#pragma once

#include "llvm/IR/IRBuilder.h"

namespace whittle {

/// Ends the current block with a failure. Call this before `propagateFailures`.
void emitFailure(llvm::IRBuilder<> &builder, unsigned status);

/// Replaces the functions that can fail by ones of the same name.
void propagateFailures(llvm::Module &module);

/// Calls `callee` with a fresh record, and frees what it leaves allocated. Returns the record.
llvm::Value *emitRecordedCall(llvm::IRBuilder<> &builder, llvm::Function *callee,
                              llvm::ArrayRef<llvm::Value *> arguments);

llvm::CallInst *emitRuntimeCall(llvm::IRBuilder<> &builder, llvm::StringRef name,
                                llvm::Type *result, llvm::ArrayRef<llvm::Value *> arguments);

} // namespace whittle
