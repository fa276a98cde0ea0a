// The natives by topic. rewrites/lib/ says what each one means.
#pragma once

#include "rules/Native.h"

namespace whittle {

NativeTable allNatives();

void addAttributeNatives(NativeTable &table);
void addAddressNatives(NativeTable &table);
void addFormatNatives(NativeTable &table);
void addQuantizedNatives(NativeTable &table);
void addCallNatives(NativeTable &table);
void addOutliningNatives(NativeTable &table);
void addTypeNatives(NativeTable &table);
void addEnumerationNatives(NativeTable &table);
void addRangeNatives(NativeTable &table);
void addIndexingNatives(NativeTable &table);
void addSizeNatives(NativeTable &table);
void addSizeSourceNatives(NativeTable &table);
void addOpNatives(NativeTable &table);
void addSurroundingsNatives(NativeTable &table);
void addEditingNatives(NativeTable &table);
void addStructuredNatives(NativeTable &table);
void addGroupNatives(NativeTable &table);
void addLaneNatives(NativeTable &table);
void addLoopNatives(NativeTable &table);
void addAnalysisNatives(NativeTable &table);
void addRetiredNatives(NativeTable &table);

/// A list's items; anything else is a list of one.
llvm::SmallVector<mlir::Attribute> asList(mlir::Attribute attr);

/// The elements of a dense attribute or of a resource; null for anything else.
mlir::DenseElementsAttr denseElements(mlir::Attribute attr);

/// A constant's attribute, or the dense elements of a constant global; null for anything else.
mlir::Attribute constantIn(mlir::Value value);

/// Whether the value's type is of any of the kinds that `IsKind` names.
bool isKind(Site &site, mlir::Value value, mlir::Attribute kinds);

/// The users of a buffer and of its views.
llvm::SmallVector<mlir::Operation *> usersThroughViews(mlir::Value buffer);

/// Whether `op` passes a test: an op name, a predicate's name, or any of a list of those.
bool passes(Site &site, mlir::Operation *op, mlir::Attribute test);

/// Reports a mistake in the calling rule and stops the run. Returns false.
bool misuse(Site &site, const llvm::Twine &message);

} // namespace whittle
