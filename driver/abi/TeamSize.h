// The part of the runtime that chooses how many threads to use. OpenMP's own choice heeds the
// affinity mask but not a cgroup's quota, and threads that spin beyond a quota get throttled.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace whittle {

constexpr llvm::StringLiteral teamSizeSource = R"(
@whittle.cores = internal global i32 0
@whittle.override = private constant [16 x i8] c"OMP_NUM_THREADS\00"
@whittle.groups = private constant [18 x i8] c"/proc/self/cgroup\00"
@whittle.reading = private constant [3 x i8] c"re\00"
@whittle.cpu_line = private constant [15 x i8] c"*[:,]cpu[:,]*\0A\00"
@whittle.v2 = private constant [25 x i8] c"/sys/fs/cgroup%s/cpu.max\00"
@whittle.v1_quota = private constant [38 x i8] c"/sys/fs/cgroup/cpu%s/cpu.cfs_quota_us\00"
@whittle.v1_period = private constant [39 x i8] c"/sys/fs/cgroup/cpu%s/cpu.cfs_period_us\00"
@whittle.field1 = private constant [4 x i8] c"%ld\00"
@whittle.field2 = private constant [8 x i8] c"%*s %ld\00"

declare i32 @omp_get_max_threads()
declare ptr @getenv(ptr)
declare ptr @fopen(ptr, ptr)
declare ptr @fgets(ptr, i32, ptr)
declare i32 @fscanf(ptr, ptr, ...)
declare i32 @fclose(ptr)
declare i32 @fnmatch(ptr, ptr, i32)
declare i32 @snprintf(ptr, i64, ptr, ...)
declare ptr @strchr(ptr, i32)
declare ptr @strrchr(ptr, i32)

; A number in a file of a cgroup, or 0.
define internal i64 @whittle.read_number(ptr %pattern, ptr %group, ptr %format) minsize noinline {
  %path = alloca [1088 x i8]
  %slot = alloca i64
  store i64 0, ptr %slot
  call i32 (ptr, i64, ptr, ...) @snprintf(ptr %path, i64 1088, ptr %pattern, ptr %group)
  %file = call ptr @fopen(ptr %path, ptr @whittle.reading)
  %missing = icmp eq ptr %file, null
  br i1 %missing, label %exit, label %read
read:
  call i32 (ptr, ptr, ...) @fscanf(ptr %file, ptr %format, ptr %slot)
  call i32 @fclose(ptr %file)
  br label %exit
exit:
  %number = load i64, ptr %slot
  ret i64 %number
}

; The fewest whole cores that a cgroup or one above it allows, or -1 for any number. Cuts up its path.
define internal i64 @whittle.quota_of(ptr %group, i1 %v2) minsize {
entry:
  %quotas = select i1 %v2, ptr @whittle.v2, ptr @whittle.v1_quota
  %periods = select i1 %v2, ptr @whittle.v2, ptr @whittle.v1_period
  %field = select i1 %v2, ptr @whittle.field2, ptr @whittle.field1
  br label %level
level:
  %below = phi i64 [-1, %entry], [%fewest, %climb]
  %quota = call i64 @whittle.read_number(ptr %quotas, ptr %group, ptr @whittle.field1)
  %period = call i64 @whittle.read_number(ptr %periods, ptr %group, ptr %field)
  %divisor = call i64 @llvm.smax.i64(i64 %period, i64 1)
  %cores = udiv i64 %quota, %divisor
  %limited = icmp sgt i64 %quota, 0
  %allowed = select i1 %limited, i64 %cores, i64 -1
  %fewest = call i64 @llvm.umin.i64(i64 %below, i64 %allowed)
  %slash = call ptr @strrchr(ptr %group, i32 47)
  %root = icmp eq ptr %slash, null
  br i1 %root, label %exit, label %climb
climb:
  store i8 0, ptr %slash
  br label %level
exit:
  ret i64 %fewest
}

; The same for this process. Its lines are `0::PATH` in version 2, and `N:cpu,...:PATH` in version 1.
define internal i64 @whittle.quota() minsize noinline {
entry:
  %line = alloca [1024 x i8]
  %override = call ptr @getenv(ptr @whittle.override)
  %chosen = icmp ne ptr %override, null
  br i1 %chosen, label %none, label %open
open:
  %file = call ptr @fopen(ptr @whittle.groups, ptr @whittle.reading)
  %missing = icmp eq ptr %file, null
  br i1 %missing, label %none, label %next
next:
  %before = phi i64 [-1, %open], [%before, %parse], [%fewest, %count]
  %got = call ptr @fgets(ptr %line, i32 1024, ptr %file)
  %ended = icmp eq ptr %got, null
  br i1 %ended, label %close, label %parse
parse:
  %initial = load i8, ptr %line
  %v2 = icmp eq i8 %initial, 48
  %mismatch = call i32 @fnmatch(ptr @whittle.cpu_line, ptr %line, i32 0)
  %v1 = icmp eq i32 %mismatch, 0
  %either = or i1 %v1, %v2
  %group = call ptr @strchr(ptr %line, i32 47)
  %newline = call ptr @strchr(ptr %line, i32 10)
  %starts = icmp ne ptr %group, null
  %ends = icmp ne ptr %newline, null
  %whole = and i1 %starts, %ends
  %wanted = and i1 %either, %whole
  br i1 %wanted, label %count, label %next
count:
  store i8 0, ptr %newline
  %allowed = call i64 @whittle.quota_of(ptr %group, i1 %v2)
  %fewest = call i64 @llvm.umin.i64(i64 %before, i64 %allowed)
  br label %next
close:
  call i32 @fclose(ptr %file)
  ret i64 %before
none:
  ret i64 -1
}

define i32 @whittle.team_size() noinline {
entry:
  %known = load atomic i32, ptr @whittle.cores monotonic, align 4
  %unknown = icmp eq i32 %known, 0
  br i1 %unknown, label %find, label %exit
find:
  %quota = call i64 @whittle.quota()
  %capped = call i64 @llvm.umin.i64(i64 %quota, i64 1048576)
  %narrow = trunc i64 %capped to i32
  %found = call i32 @llvm.umax.i32(i32 %narrow, i32 1)
  store atomic i32 %found, ptr @whittle.cores monotonic, align 4
  br label %exit
exit:
  %cores = phi i32 [%known, %entry], [%found, %find]
  %offered = call i32 @omp_get_max_threads()
  %usual = call i32 @llvm.umin.i32(i32 %cores, i32 %offered)
  %limit = load atomic i32, ptr @whittle.team_limit monotonic, align 4
  %size = call i32 @llvm.umin.i32(i32 %usual, i32 %limit)
  ret i32 %size
}
)";

} // namespace whittle
