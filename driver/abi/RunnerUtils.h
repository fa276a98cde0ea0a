// Stand-ins, in LLVM IR, for the functions of MLIR's runtime library that its lowerings call. With
// them a compiled program needs only the C library.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace whittle {

constexpr llvm::StringLiteral runnerUtilsSource = R"ir(
; Upstream lowers a strided memref.copy to this call. Each side is {rank, descriptor}, and a
; descriptor is the words: allocation, data, offset, sizes, strides.
define void @memrefCopy(i64 %bytes, ptr %from, ptr %to) {
entry:
  %rank = load i64, ptr %from
  %from.field = getelementptr i64, ptr %from, i64 1
  %from.descriptor = load ptr, ptr %from.field
  %to.field = getelementptr i64, ptr %to, i64 1
  %to.descriptor = load ptr, ptr %to.field
  %source = call ptr @whittle.first(ptr %from.descriptor, i64 %bytes)
  %target = call ptr @whittle.first(ptr %to.descriptor, i64 %bytes)
  %from.sizes = getelementptr i64, ptr %from.descriptor, i64 3
  %to.sizes = getelementptr i64, ptr %to.descriptor, i64 3
  call void @whittle.copy(i64 %bytes, i64 %rank, i64 %rank, ptr %source, ptr %from.sizes,
                          ptr %target, ptr %to.sizes)
  ret void
}

define internal ptr @whittle.first(ptr %descriptor, i64 %bytes) {
  %fields = load { ptr, ptr, i64 }, ptr %descriptor
  %data = extractvalue { ptr, ptr, i64 } %fields, 1
  %offset = extractvalue { ptr, ptr, i64 } %fields, 2
  %skipped = mul i64 %offset, %bytes
  %first = getelementptr i8, ptr %data, i64 %skipped
  ret ptr %first
}

define internal ptr @whittle.step(ptr %data, i64 %index, ptr %sizes, i64 %rank, i64 %bytes) {
  %field = getelementptr i64, ptr %sizes, i64 %rank
  %stride = load i64, ptr %field
  %elements = mul i64 %index, %stride
  %skipped = mul i64 %elements, %bytes
  %next = getelementptr i8, ptr %data, i64 %skipped
  ret ptr %next
}

define internal void @whittle.copy(i64 %bytes, i64 %rank, i64 %left, ptr %source, ptr %from.sizes,
                                   ptr %target, ptr %to.sizes) {
entry:
  %innermost = icmp eq i64 %left, 0
  br i1 %innermost, label %element, label %test
element:
  call void @llvm.memmove.p0.p0.i64(ptr %target, ptr %source, i64 %bytes, i1 false)
  ret void
test:
  %index = phi i64 [0, %entry], [%next, %slice]
  %size = load i64, ptr %from.sizes
  %more = icmp slt i64 %index, %size
  br i1 %more, label %slice, label %exit
slice:
  %from = call ptr @whittle.step(ptr %source, i64 %index, ptr %from.sizes, i64 %rank, i64 %bytes)
  %to = call ptr @whittle.step(ptr %target, i64 %index, ptr %to.sizes, i64 %rank, i64 %bytes)
  %from.inner = getelementptr i64, ptr %from.sizes, i64 1
  %to.inner = getelementptr i64, ptr %to.sizes, i64 1
  %fewer = sub i64 %left, 1
  call void @whittle.copy(i64 %bytes, i64 %rank, i64 %fewer, ptr %from, ptr %from.inner,
                          ptr %to, ptr %to.inner)
  %next = add i64 %index, 1
  br label %test
exit:
  ret void
}

; Upstream lowers vector.print to these.
declare i32 @printf(ptr, ...)
@whittle.signed = private constant [4 x i8] c"%ld\00"
@whittle.unsigned = private constant [4 x i8] c"%lu\00"
@whittle.real = private constant [3 x i8] c"%g\00"
@whittle.text = private constant [3 x i8] c"%s\00"
@whittle.open = private constant [3 x i8] c"( \00"
@whittle.close = private constant [3 x i8] c" )\00"
@whittle.comma = private constant [3 x i8] c", \00"
@whittle.newline = private constant [2 x i8] c"\0A\00"

define void @printI64(i64 %x) {
  call i32 (ptr, ...) @printf(ptr @whittle.signed, i64 %x)
  ret void
}
define void @printU64(i64 %x) {
  call i32 (ptr, ...) @printf(ptr @whittle.unsigned, i64 %x)
  ret void
}
define void @printF64(double %x) {
  call i32 (ptr, ...) @printf(ptr @whittle.real, double %x)
  ret void
}
define void @printF32(float %x) {
  %wide = fpext float %x to double
  call i32 (ptr, ...) @printf(ptr @whittle.real, double %wide)
  ret void
}
define void @printString(ptr %x) {
  call i32 (ptr, ...) @printf(ptr @whittle.text, ptr %x)
  ret void
}
define void @printOpen() {
  call i32 (ptr, ...) @printf(ptr @whittle.text, ptr @whittle.open)
  ret void
}
define void @printClose() {
  call i32 (ptr, ...) @printf(ptr @whittle.text, ptr @whittle.close)
  ret void
}
define void @printComma() {
  call i32 (ptr, ...) @printf(ptr @whittle.text, ptr @whittle.comma)
  ret void
}
define void @printNewline() {
  call i32 (ptr, ...) @printf(ptr @whittle.text, ptr @whittle.newline)
  ret void
}
)ir";

} // namespace whittle
