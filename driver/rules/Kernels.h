// What is known of each kernel across stages. Rules replace a kernel's ops again and again, and
// each new op gets the location of an old one. So a kernel's tags are kept in its ops' locations.
#pragma once

#include "mlir/IR/Operation.h"

#include <map>

namespace whittle {

/// Null if the location has no such tag.
mlir::Attribute tagOf(mlir::Location loc, llvm::StringRef name);
mlir::NamedAttrList tagsOf(mlir::Location loc);
/// Gives the tags to `op` and to all the ops inside it.
void setTags(mlir::Operation *op, const mlir::NamedAttrList &tags);

/// The tags that the driver itself sets: a kernel's place among the reports, from 1; the name of
/// the op that the program wrote; and a dictionary of parameters.
constexpr llvm::StringLiteral idTag = "id", opTag = "op", sizesTag = "sizes";

/// What the catalog's predicates have reported of one kernel.
struct KernelReport {
  mlir::Location location;
  std::string op;
  llvm::SmallVector<mlir::Type> operands;
  std::map<std::string, std::vector<mlir::Attribute>, std::less<>> facts;
};

} // namespace whittle
