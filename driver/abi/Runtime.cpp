#include "abi/Runtime.h"

#include "abi/Arena.h"
#include "abi/BusyCores.h"
#include "abi/OwnCores.h"
#include "abi/RunnerUtils.h"
#include "abi/TeamSize.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

static constexpr StringLiteral source = R"(
; A call's allocations form a ring through its record, so that a failure can free them all. Each is
; given a place in the arena, by which the ring is ordered. One that lies past the arena's end comes
; from malloc this time.
; previous, next, where the first place starts, peak bytes, peak bytes of running threads, status,
; live bytes, arena, the highest end of a place
%Record = type { ptr, ptr, i64, i64, i64, i32, i64, ptr, i64 }
; Stands just before each allocation: previous, next, its place's end, bytes, what malloc gave or
; null, its place's start
%Header = type { ptr, ptr, i64, i64, ptr, i64 }

declare ptr @malloc(i64)
declare void @free(ptr)

define void @whittle.begin(ptr %call) {
  store %Record zeroinitializer, ptr %call
  store ptr %call, ptr %call
  %next = getelementptr %Record, ptr %call, i32 0, i32 1
  store ptr %call, ptr %next
  %first = getelementptr %Record, ptr %call, i32 0, i32 2
  store i64 64, ptr %first
  ret void
}

define void @whittle.end(ptr %call) {
entry:
  %last = load ptr, ptr %call
  br label %test
test:
  %header = phi ptr [%last, %entry], [%previous, %release]
  %done = icmp eq ptr %header, %call
  br i1 %done, label %freed, label %release
release:
  %fields = load %Header, ptr %header
  %previous = extractvalue %Header %fields, 0
  %raw = extractvalue %Header %fields, 4
  call void @free(ptr %raw)
  br label %test
freed:
  %record = load %Record, ptr %call
  %reach = extractvalue %Record %record, 8
  %unused = icmp eq i64 %reach, 0
  br i1 %unused, label %exit, label %keep
keep:
  %arena = extractvalue %Record %record, 7
  %status = extractvalue %Record %record, 5
  call void @whittle.keep_arena(ptr %arena, i64 %reach, i32 %status)
  br label %exit
exit:
  ret void
}

define i32 @whittle.status(ptr %call) alwaysinline {
  %field = getelementptr %Record, ptr %call, i32 0, i32 5
  %status = load i32, ptr %field
  ret i32 %status
}

define i64 @whittle.peak(ptr %call) {
  %field = getelementptr %Record, ptr %call, i32 0, i32 3
  %peak = load i64, ptr %field
  ret i64 %peak
}

define void @whittle.fail(i32 %status, ptr %call) alwaysinline {
  %field = getelementptr %Record, ptr %call, i32 0, i32 5
  store i32 %status, ptr %field
  ret void
}

define internal void @whittle.count(i64 %bytes, ptr %call) {
  %live.field = getelementptr %Record, ptr %call, i32 0, i32 6
  %live.old = load i64, ptr %live.field
  %live = add i64 %live.old, %bytes
  store i64 %live, ptr %live.field
  %peak.field = getelementptr %Record, ptr %call, i32 0, i32 3
  %peak.old = load i64, ptr %peak.field
  %peak = call i64 @llvm.smax.i64(i64 %peak.old, i64 %live)
  store i64 %peak, ptr %peak.field
  ret void
}

define internal void @whittle.link(ptr %previous, ptr %next) {
  store ptr %previous, ptr %next
  %field = getelementptr %Header, ptr %previous, i32 0, i32 1
  store ptr %next, ptr %field
  ret void
}

define noalias ptr @whittle.aligned_alloc(i64 %wanted, i64 %bytes, ptr %call) noinline {
entry:
  %arena.field = getelementptr %Record, ptr %call, i32 0, i32 7
  %reach.field = getelementptr %Record, ptr %call, i32 0, i32 8
  %reach.old = load i64, ptr %reach.field
  %is.first = icmp eq i64 %reach.old, 0
  br i1 %is.first, label %take, label %place
take:
  %taken = call ptr @whittle.take_arena()
  store ptr %taken, ptr %arena.field
  br label %place
place:
  %alignment = call i64 @llvm.umax.i64(i64 %wanted, i64 16)
  %slack = add i64 %alignment, 48
  %total = call i64 @llvm.uadd.sat.i64(i64 %bytes, i64 %slack)
  %below = call ptr @whittle.find_gap(i64 %total, ptr %call)
  %start.field = getelementptr %Header, ptr %below, i32 0, i32 2
  %start = load i64, ptr %start.field
  %far = call i64 @llvm.uadd.sat.i64(i64 %start, i64 %total)
  ; What lies past 256 MB takes no place, and so is never kept.
  %is.kept = icmp ule i64 %far, 268435456
  %end = select i1 %is.kept, i64 %far, i64 %start
  %reach = call i64 @llvm.umax.i64(i64 %reach.old, i64 %end)
  store i64 %reach, ptr %reach.field
  %arena = load ptr, ptr %arena.field
  %size = call i64 @whittle.size_of_arena(ptr %arena)
  %within = icmp ule i64 %far, %size
  %inside = and i1 %is.kept, %within
  %room = getelementptr i8, ptr %arena, i64 %start
  br i1 %inside, label %track, label %allocate
allocate:
  %fresh = call ptr @malloc(i64 %total)
  %failed = icmp eq ptr %fresh, null
  br i1 %failed, label %fail, label %track
fail:
  call void @whittle.fail(i32 2, ptr %call) ; Status::OutOfMemory
  ret ptr null
track:
  %base = phi ptr [%room, %place], [%fresh, %allocate]
  %raw = phi ptr [null, %place], [%fresh, %allocate]
  %past = getelementptr i8, ptr %base, i64 %slack
  %mask = sub i64 0, %alignment
  %data = call ptr @llvm.ptrmask.p0.i64(ptr %past, i64 %mask)
  %header = getelementptr %Header, ptr %data, i64 -1
  %with.end = insertvalue %Header zeroinitializer, i64 %end, 2
  %with.bytes = insertvalue %Header %with.end, i64 %bytes, 3
  %with.raw = insertvalue %Header %with.bytes, ptr %raw, 4
  %fields = insertvalue %Header %with.raw, i64 %start, 5
  store %Header %fields, ptr %header
  %above.field = getelementptr %Header, ptr %below, i32 0, i32 1
  %above = load ptr, ptr %above.field
  call void @whittle.link(ptr %below, ptr %header)
  call void @whittle.link(ptr %header, ptr %above)
  call void @whittle.count(i64 %bytes, ptr %call)
  ret ptr %data
}

define noalias ptr @whittle.malloc(i64 %bytes, ptr %call) alwaysinline {
  %data = call ptr @whittle.aligned_alloc(i64 16, i64 %bytes, ptr %call)
  ret ptr %data
}

define void @whittle.free(ptr %data, ptr %call) noinline {
  %none = icmp eq ptr %data, null
  br i1 %none, label %exit, label %release
release:
  %header = getelementptr %Header, ptr %data, i64 -1
  %fields = load %Header, ptr %header
  %previous = extractvalue %Header %fields, 0
  %next = extractvalue %Header %fields, 1
  %raw = extractvalue %Header %fields, 4
  %bytes = extractvalue %Header %fields, 3
  call void @whittle.link(ptr %previous, ptr %next)
  %change = sub i64 0, %bytes
  call void @whittle.count(i64 %change, ptr %call)
  call void @free(ptr %raw)
  br label %exit
exit:
  ret void
}

define void @whittle.report(ptr %parent, ptr %call) {
  %peak = call i64 @whittle.peak(ptr %call)
  %threads.field = getelementptr %Record, ptr %parent, i32 0, i32 4
  atomicrmw add ptr %threads.field, i64 %peak monotonic
  %status = call i32 @whittle.status(ptr %call)
  %status.field = getelementptr %Record, ptr %parent, i32 0, i32 5
  cmpxchg ptr %status.field, i32 0, i32 %status monotonic monotonic
  ret void
}

define void @whittle.join(ptr %call) {
  %field = getelementptr %Record, ptr %call, i32 0, i32 4
  %bytes = load i64, ptr %field
  store i64 0, ptr %field
  call void @whittle.count(i64 %bytes, ptr %call)
  %change = sub i64 0, %bytes
  call void @whittle.count(i64 %change, ptr %call)
  ret void
}
)";

std::unique_ptr<Module> whittle::parseAddition(StringRef text, StringRef name, Module &module) {
  SMDiagnostic problem;
  std::unique_ptr<Module> addition =
      parseAssembly({text, name}, problem, module.getContext(), /*Slots=*/nullptr,
                    [&](StringRef, StringRef) { return std::optional(module.getDataLayoutStr()); });
  if (!addition)
    reportFatalInternalError(problem.getMessage());
  addition->setTargetTriple(module.getTargetTriple());
  return addition;
}

void whittle::linkRuntime(Module &module) {
  std::string text =
      (source + arenaSource + runnerUtilsSource + teamSizeSource + busyCoresSource + ownCoresSource)
          .str();
  std::unique_ptr<Module> library = parseAddition(text, "runtime", module);
  if (module.getFunction(runtime::end)) {
    FunctionCallee release =
        module.getOrInsertFunction("whittle.free_arenas", Type::getVoidTy(module.getContext()));
    appendToGlobalDtors(module, cast<Function>(release.getCallee()), /*Priority=*/65535);
  }
  Linker::linkModules(module, std::move(library), Linker::LinkOnlyNeeded,
                      [](Module &linked, const StringSet<> &names) {
                        for (StringRef name : names.keys())
                          linked.getNamedValue(name)->setLinkage(GlobalValue::InternalLinkage);
                      });
}

bool whittle::isOpenMPFunction(StringRef name) {
  return name.starts_with("__kmpc_") || name.starts_with("kmp_") || name.starts_with("omp_");
}

bool whittle::isProvided(StringRef name) {
  // A search of libm goes on to libc.
  auto libm = sys::DynamicLibrary::getPermanentLibrary("libm.so.6");
  return runnerUtilsSource.contains(("define void @" + name + "(").str()) ||
         name.starts_with("llvm.") || isOpenMPFunction(name) ||
         libm.getAddressOfSymbol(name.str().c_str());
}

std::string whittle::getBodyName(StringRef name) {
  return name.str() + (isProvided(name) ? ".own" : "");
}

std::string whittle::getInternalName(StringRef name) { return "program." + name.str(); }
