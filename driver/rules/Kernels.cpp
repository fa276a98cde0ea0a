#include "rules/Kernels.h"

using namespace mlir;
using namespace whittle;

/// The key of the tags in a fused location's metadata.
constexpr StringLiteral key = "whittle";

static DictionaryAttr tagsIn(Location loc) {
  auto fused = dyn_cast<FusedLoc>(loc);
  auto metadata = dyn_cast_or_null<DictionaryAttr>(fused ? fused.getMetadata() : nullptr);
  if (auto call = dyn_cast<CallSiteLoc>(loc))
    return tagsIn(call.getCallee());
  return metadata ? metadata.getAs<DictionaryAttr>(key) : nullptr;
}

Attribute whittle::tagOf(Location loc, StringRef name) {
  DictionaryAttr tags = tagsIn(loc);
  return tags ? tags.get(name) : nullptr;
}

NamedAttrList whittle::tagsOf(Location loc) {
  DictionaryAttr tags = tagsIn(loc);
  return tags ? NamedAttrList(tags) : NamedAttrList();
}

void whittle::setTags(Operation *op, const NamedAttrList &tags) {
  MLIRContext *context = op->getContext();
  auto metadata = DictionaryAttr::get(context, {{key, tags.getDictionary(context)}});
  op->walk([&](Operation *nested) {
    Location loc = nested->getLoc();
    if (auto fused = dyn_cast<FusedLoc>(loc); fused && tagsIn(loc))
      loc = fused.getLocations().front();
    nested->setLoc(FusedLoc::get(context, loc, metadata));
  });
}
