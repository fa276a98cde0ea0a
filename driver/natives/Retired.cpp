// Natives of earlier releases. No shipped rule calls them; rewrites/aliases/ says what to call.
#include "natives/Natives.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace whittle;

static bool is(Site &site, Value value, StringRef kind) {
  return isKind(site, value, site.builder.getStringAttr(kind));
}

void whittle::addRetiredNatives(NativeTable &table) {
  table.alias("ElementAt", "ComputeElement");
  table.query("TypesOf",
              [](Site &, Values values) { return Types(ValueRange(values).getTypes()); });
  table.query("Element", [](Site &, Value value) { return getElementTypeOrSelf(value); });
  table.query("IsFlat", [](Site &site, Value buffer) { return is(site, buffer, "flat"); });
  table.query("IsStrided", [](Site &site, Value buffer) { return is(site, buffer, "strided"); });
  table.query("IsContiguous",
              [](Site &site, Value buffer) { return is(site, buffer, "contiguous"); });
  table.query("IsView", [](Site &, Operation *op) { return isa<ViewLikeOpInterface>(op); });
  table.query("HasIndexingMaps", [](Site &, Operation *op) { return isa<linalg::LinalgOp>(op); });
  table.query("IsPermutation",
              [](Site &, DenseI64ArrayAttr list) { return isPermutationVector(list); });
  table.query("PowerOfTwoBelow", [](Site &, int64_t number) {
    return number > 0 ? std::optional(int64_t(llvm::bit_floor(uint64_t(number)))) : std::nullopt;
  });
  table.query("HasDynamicOperand", [](Site &, Operation *op) {
    return llvm::any_of(op->getOperandTypes(), [](Type type) {
      auto shaped = dyn_cast<ShapedType>(type);
      return shaped && shaped.hasRank() && !shaped.hasStaticShape();
    });
  });
  table.query("AnyUserOfViews", [](Site &site, Value buffer, Attribute test) {
    return llvm::any_of(usersThroughViews(buffer),
                        [&](Operation *user) { return passes(site, user, test); });
  });
  table.action("ReplaceUses", [](Site &site, Value from, Value to) {
    site.builder.replaceAllUsesWith(from, to);
    return true;
  });
}
