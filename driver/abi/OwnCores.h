// The part of the runtime that keeps a helper off its caller's core. Linux sometimes wakes it
// there, and as each yields to the other, may leave it there for a large part of a second.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace whittle {

constexpr llvm::StringLiteral ownCoresSource = R"(
; Where a caller last started a loop. It seldom changes, so every core keeps a copy of its line.
@whittle.callers_core = internal global i32 -1, align 64

declare i32 @omp_get_thread_num()
declare i32 @sched_getcpu()
declare i32 @sched_getaffinity(i32, i64, ptr)
declare i32 @sched_setaffinity(i32, i64, ptr)

; Moves this thread to another core of its mask, if there is one, and leaves the mask as it was.
define internal void @whittle.leave_core(i32 %core) cold noinline {
  %mask = alloca i1024
  %failed = call i32 @sched_getaffinity(i32 0, i64 128, ptr %mask)
  %unknown = icmp ne i32 %failed, 0
  br i1 %unknown, label %exit, label %move
move:
  %byte.number = lshr i32 %core, 3
  %byte = getelementptr i8, ptr %mask, i32 %byte.number
  %low = trunc i32 %core to i8
  %place = and i8 %low, 7
  %bit = shl i8 1, %place
  %other.bits = xor i8 %bit, -1
  %allowed = load i8, ptr %byte
  %others = and i8 %allowed, %other.bits
  store i8 %others, ptr %byte
  call i32 @sched_setaffinity(i32 0, i64 128, ptr %mask)
  store i8 %allowed, ptr %byte
  call i32 @sched_setaffinity(i32 0, i64 128, ptr %mask)
  br label %exit
exit:
  ret void
}

; Each thread calls this as it starts its share of a loop.
define i32 @whittle.thread_number() noinline {
entry:
  %number = call i32 @omp_get_thread_num()
  %core = call i32 @sched_getcpu()
  %callers = load atomic i32, ptr @whittle.callers_core monotonic, align 4
  %is.callers = icmp eq i32 %core, %callers
  %is.caller = icmp eq i32 %number, 0
  %differs = xor i1 %is.callers, %is.caller
  %is.known = icmp ult i32 %core, 1024
  %matters = and i1 %differs, %is.known
  br i1 %matters, label %act, label %exit
act:
  br i1 %is.caller, label %note, label %leave
note:
  store atomic i32 %core, ptr @whittle.callers_core monotonic, align 4
  br label %exit
leave:
  call void @whittle.leave_core(i32 %core)
  br label %exit
exit:
  ret i32 %number
}
)";

} // namespace whittle
