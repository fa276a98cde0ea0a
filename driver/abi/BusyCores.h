// The part of the runtime that shrinks a team while other work holds its cores. A team ends when
// its last thread does, so a thread that is off its core costs each short kernel a whole time
// slice.
//
// Calls from several threads share these counters with no lock. A lost update only delays a
// decision.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace whittle {

constexpr llvm::StringLiteral busyCoresSource = R"(
; The largest team for now, and until when. Times are in nanoseconds.
@whittle.team_limit = internal global i32 -1
@whittle.limited_until = internal global i64 0
; How long the last limit held. Each new try of a larger team costs a few time slices, so each limit
; holds twice as long, from 1 s to 8 s, until the threads pay again.
@whittle.pause = internal global i64 500000000
; When the calling thread ran out of work, and when the last of its helpers started.
@whittle.idle_since = internal global i64 0, align 64
@whittle.last_start = internal global i64 0, align 64
; The time that teams have saved, less the time that they have waited. It starts above what it takes
; to create the threads, and holds at most 50 ms, so that an old gain hides no new loss.
@whittle.credit = internal global i64 10000000

declare i32 @clock_gettime(i32, ptr)
declare i32 @kmp_get_blocktime()
declare void @kmp_set_blocktime(i32)
declare i32 @__kmpc_global_thread_num(ptr)
declare void @__kmpc_push_num_threads(ptr, i32, i32)
declare void @__kmpc_fork_call(ptr, i32, ptr, ...)

define internal i64 @whittle.now() noinline {
  %slot = alloca { i64, i64 }
  call i32 @clock_gettime(i32 1, ptr %slot) ; CLOCK_MONOTONIC
  %time = load { i64, i64 }, ptr %slot
  %seconds = extractvalue { i64, i64 } %time, 0
  %part = extractvalue { i64, i64 } %time, 1
  %whole = mul i64 %seconds, 1000000000
  %now = add i64 %whole, %part
  ret i64 %now
}

; Each thread notes the time as it starts its share, and the caller's as it ends.
define void @whittle.note_share(ptr %place, i1 %ends) noinline {
  %number = load i32, ptr %place
  %is.caller = icmp eq i32 %number, 0
  %matters = icmp eq i1 %is.caller, %ends
  br i1 %matters, label %note, label %exit
note:
  %now = call i64 @whittle.now()
  %slot = select i1 %ends, ptr @whittle.idle_since, ptr @whittle.last_start
  store atomic i64 %now, ptr %slot monotonic, align 8
  br label %exit
exit:
  ret void
}

define internal void @whittle.idle_region(ptr %thread, ptr %number) {
  ret void
}

; Threads that are left out would spin for 200 ms, perhaps on the caller's core. They learn how long
; to spin only in a region, so the team runs an empty one.
define internal void @whittle.send_to_sleep(ptr %location, i32 %size) {
  %usual = call i32 @kmp_get_blocktime()
  call void @kmp_set_blocktime(i32 0)
  %self = call i32 @__kmpc_global_thread_num(ptr %location)
  call void @__kmpc_push_num_threads(ptr %location, i32 %self, i32 %size)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr %location, i32 0, ptr @whittle.idle_region)
  call void @kmp_set_blocktime(i32 %usual)
  ret void
}

define void @whittle.team_done(ptr %location, i32 %size) noinline {
  %idle = load atomic i64, ptr @whittle.idle_since monotonic, align 8
  %start = load atomic i64, ptr @whittle.last_start monotonic, align 8
  %now = call i64 @whittle.now()
  %together = sub i64 %idle, %start
  %is.late = icmp slt i64 %together, 0
  %others = add i32 %size, -1
  %helpers = zext i32 %others to i64
  %shared = mul i64 %together, %helpers
  %saved = select i1 %is.late, i64 0, i64 %shared
  ; A wait under 0.5 ms, for a helper that started in time, is for an uneven share and no loss.
  %waited = sub i64 %now, %idle
  %is.long = icmp sgt i64 %waited, 500000
  %is.lost = or i1 %is.long, %is.late
  %has.helpers = icmp ne i32 %others, 0
  %counts = and i1 %is.lost, %has.helpers
  %lost = select i1 %counts, i64 %waited, i64 0
  %gain = sub i64 %saved, %lost
  %before = load atomic i64, ptr @whittle.credit monotonic, align 8
  %credit = add i64 %before, %gain
  %in.debt = icmp slt i64 %credit, -2000000
  br i1 %in.debt, label %halve, label %keep
halve:
  call void @whittle.send_to_sleep(ptr %location, i32 %size)
  %half = lshr i32 %size, 1
  %limit = call i32 @llvm.umax.i32(i32 %half, i32 1)
  %last = load atomic i64, ptr @whittle.pause monotonic, align 8
  %twice = shl i64 %last, 1
  %pause = call i64 @llvm.umin.i64(i64 %twice, i64 8000000000)
  store atomic i64 %pause, ptr @whittle.pause monotonic, align 8
  %end = add i64 %now, %pause
  store atomic i64 %end, ptr @whittle.limited_until monotonic, align 8
  store atomic i32 %limit, ptr @whittle.team_limit monotonic, align 4
  store atomic i64 0, ptr @whittle.credit monotonic, align 8
  ret void
keep:
  %kept = call i64 @llvm.smin.i64(i64 %credit, i64 50000000)
  store atomic i64 %kept, ptr @whittle.credit monotonic, align 8
  %pays = icmp ne i64 %kept, %credit
  %held = load atomic i64, ptr @whittle.pause monotonic, align 8
  %next = select i1 %pays, i64 500000000, i64 %held
  store atomic i64 %next, ptr @whittle.pause monotonic, align 8
  %until = load atomic i64, ptr @whittle.limited_until monotonic, align 8
  %is.over = icmp sgt i64 %now, %until
  br i1 %is.over, label %lift, label %exit
lift:
  store atomic i32 -1, ptr @whittle.team_limit monotonic, align 4
  br label %exit
exit:
  ret void
}
)";

} // namespace whittle
