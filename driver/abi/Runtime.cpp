#include "abi/Runtime.h"

#include "abi/RunnerUtils.h"
#include "abi/TeamSize.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

static constexpr StringLiteral source = R"(
; A call's allocations form a ring through its record, so that a failure can free them all.
; previous, next, live bytes, peak bytes, peak bytes of running threads, status
%Record = type { ptr, ptr, i64, i64, i64, i32 }
; Stands just before each allocation: previous, next, what malloc gave, bytes
%Header = type { ptr, ptr, ptr, i64 }

declare ptr @malloc(i64)
declare void @free(ptr)

define void @whittle.begin(ptr %call) {
  store %Record zeroinitializer, ptr %call
  store ptr %call, ptr %call
  %next = getelementptr %Record, ptr %call, i32 0, i32 1
  store ptr %call, ptr %next
  ret void
}

define void @whittle.end(ptr %call) {
entry:
  %last = load ptr, ptr %call
  br label %test
test:
  %header = phi ptr [%last, %entry], [%previous, %release]
  %done = icmp eq ptr %header, %call
  br i1 %done, label %exit, label %release
release:
  %fields = load %Header, ptr %header
  %previous = extractvalue %Header %fields, 0
  %raw = extractvalue %Header %fields, 2
  call void @free(ptr %raw)
  br label %test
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
  %live.field = getelementptr %Record, ptr %call, i32 0, i32 2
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
  %alignment = call i64 @llvm.umax.i64(i64 %wanted, i64 16)
  %slack = add i64 %alignment, 32
  %total = call i64 @llvm.uadd.sat.i64(i64 %bytes, i64 %slack)
  %raw = call ptr @malloc(i64 %total)
  %failed = icmp eq ptr %raw, null
  br i1 %failed, label %fail, label %track
fail:
  call void @whittle.fail(i32 2, ptr %call) ; Status::OutOfMemory
  ret ptr null
track:
  %past = getelementptr i8, ptr %raw, i64 %slack
  %mask = sub i64 0, %alignment
  %data = call ptr @llvm.ptrmask.p0.i64(ptr %past, i64 %mask)
  %header = getelementptr %Header, ptr %data, i64 -1
  %with.raw = insertvalue %Header zeroinitializer, ptr %raw, 2
  %fields = insertvalue %Header %with.raw, i64 %bytes, 3
  store %Header %fields, ptr %header
  %last = load ptr, ptr %call
  call void @whittle.link(ptr %last, ptr %header)
  call void @whittle.link(ptr %header, ptr %call)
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
  %raw = extractvalue %Header %fields, 2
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

void whittle::linkRuntime(Module &module) {
  SMDiagnostic problem;
  std::string text = (source + runnerUtilsSource + teamSizeSource).str();
  std::unique_ptr<Module> library =
      parseAssembly({text, "runtime"}, problem, module.getContext(), /*Slots=*/nullptr,
                    [&](StringRef, StringRef) { return std::optional(module.getDataLayoutStr()); });
  if (!library)
    reportFatalInternalError(problem.getMessage());
  library->setTargetTriple(module.getTargetTriple());
  Linker::linkModules(module, std::move(library), Linker::LinkOnlyNeeded,
                      [](Module &linked, const StringSet<> &names) {
                        for (StringRef name : names.keys())
                          linked.getNamedValue(name)->setLinkage(GlobalValue::InternalLinkage);
                      });
}

bool whittle::isOpenMPFunction(StringRef name) {
  return name.starts_with("__kmpc_") || name.starts_with("omp_");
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
