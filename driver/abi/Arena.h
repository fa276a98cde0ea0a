// The part of the runtime that keeps scratch memory from one call to the next, so that a call in
// the steady state neither allocates nor faults pages in. An arena starts with its own size.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace whittle {

constexpr llvm::StringLiteral arenaSource = R"(
; The arenas that no call is using. The last in is the first out, so a caller gets its own again
; and not the small one of a thread that ended before it.
@whittle.idle = internal global [64 x ptr] zeroinitializer

declare ptr @aligned_alloc(i64, i64)

define internal ptr @whittle.take_arena() noinline {
entry:
  br label %look
look:
  %above = phi i64 [64, %entry], [%place, %next]
  %place = sub i64 %above, 1
  %slot = getelementptr ptr, ptr @whittle.idle, i64 %place
  %seen = load atomic ptr, ptr %slot monotonic, align 8
  %empty = icmp eq ptr %seen, null
  br i1 %empty, label %next, label %claim
claim:
  %arena = atomicrmw xchg ptr %slot, ptr null acquire
  %lost = icmp eq ptr %arena, null
  br i1 %lost, label %next, label %found
found:
  ret ptr %arena
next:
  %last = icmp eq i64 %place, 0
  br i1 %last, label %none, label %look
none:
  ret ptr null
}

define internal void @whittle.park_arena(ptr %arena) noinline {
entry:
  br label %look
look:
  %place = phi i64 [0, %entry], [%later, %next]
  %slot = getelementptr ptr, ptr @whittle.idle, i64 %place
  %swap = cmpxchg ptr %slot, ptr null, ptr %arena release monotonic
  %parked = extractvalue { ptr, i1 } %swap, 1
  br i1 %parked, label %exit, label %next
next:
  %later = add i64 %place, 1
  %full = icmp eq i64 %later, 64
  br i1 %full, label %release, label %look
release:
  call void @free(ptr %arena)
  br label %exit
exit:
  ret void
}

; Runs when the library is unloaded.
define void @whittle.free_arenas() {
entry:
  br label %take
take:
  %arena = call ptr @whittle.take_arena()
  call void @free(ptr %arena)
  %none = icmp eq ptr %arena, null
  br i1 %none, label %exit, label %take
exit:
  ret void
}

define internal i64 @whittle.size_of_arena(ptr %arena) {
entry:
  %none = icmp eq ptr %arena, null
  br i1 %none, label %nothing, label %some
nothing:
  ret i64 0
some:
  %size = load i64, ptr %arena
  ret i64 %size
}

; Ends a call whose blocks reached this far. An arena that was too small is replaced by one with a
; quarter to spare, as a decoder's scratch grows with each token.
define internal void @whittle.keep_arena(ptr %arena, i64 %reach, i32 %status) noinline {
entry:
  %size = call i64 @whittle.size_of_arena(ptr %arena)
  %fits = icmp ule i64 %reach, %size
  %succeeded = icmp eq i32 %status, 0
  %serves = and i1 %fits, %succeeded
  br i1 %serves, label %park, label %release
release:
  call void @free(ptr %arena)
  br i1 %succeeded, label %grow, label %exit
grow:
  %spare = lshr i64 %reach, 2
  %roomy = add i64 %reach, %spare
  %last = or i64 %roomy, 63
  %wanted = add i64 %last, 1
  %new = call ptr @aligned_alloc(i64 64, i64 %wanted)
  %failed = icmp eq ptr %new, null
  br i1 %failed, label %exit, label %label
label:
  store i64 %wanted, ptr %new
  br label %park
park:
  %kept = phi ptr [%arena, %entry], [%new, %label]
  call void @whittle.park_arena(ptr %kept)
  br label %exit
exit:
  ret void
}

; The live block after which there is room for this span: the lowest among those near the top, or else
; the top one. Each step misses the cache, so only a large span is worth a long search. The record
; stands for the arena's start.
define internal ptr @whittle.find_gap(i64 %span, ptr %call) {
entry:
  %top = load ptr, ptr %call
  %worth = lshr i64 %span, 14
  %steps = add i64 %worth, 8
  br label %test
test:
  %block = phi ptr [%top, %entry], [%below, %measure]
  %best = phi ptr [%top, %entry], [%better, %measure]
  %left = phi i64 [%steps, %entry], [%fewer, %measure]
  %bottom = icmp eq ptr %block, %call
  %tired = icmp eq i64 %left, 0
  %done = or i1 %bottom, %tired
  br i1 %done, label %exit, label %measure
measure:
  %below = load ptr, ptr %block
  %start.field = getelementptr %Header, ptr %block, i32 0, i32 5
  %start = load i64, ptr %start.field
  %end.field = getelementptr %Header, ptr %below, i32 0, i32 2
  %end = load i64, ptr %end.field
  %gap = sub i64 %start, %end
  %fits = icmp uge i64 %gap, %span
  %better = select i1 %fits, ptr %below, ptr %best
  %fewer = sub i64 %left, 1
  br label %test
exit:
  ret ptr %best
}
)";

} // namespace whittle
