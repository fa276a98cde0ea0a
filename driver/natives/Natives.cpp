#include "natives/Natives.h"

#include "rules/Engine.h"

using namespace mlir;
using namespace whittle;

bool whittle::misuse(Site &site, const Twine &message) {
  emitError(site.rule.pattern.getLoc()) << "in rule '" << site.rule.name << "': " << message;
  site.engine.abandon();
  return false;
}

NativeTable whittle::allNatives() {
  NativeTable table;
  // The loader reads these two, and the matcher does the work of the third.
  table.query("Needs", [](Site &, StringRef) { return true; });
  table.action("MatchOnly", [](Site &site) { return site.builder.getUnitAttr(); });
  table.query("Holds", [](Site &, Operation *) { return true; });

  table.query("Allows", [](Site &site, StringRef name) {
    std::optional<Numerics> mode = parseNumerics(name);
    return mode ? *mode <= site.engine.options.numerics
                : misuse(site, "no numerics mode is named '" + name + "'");
  });
  table.query("HasFeature", [](Site &site, Attribute names) {
    return llvm::any_of(asList(names), [&](Attribute name) {
      return site.engine.target.has(nameIn(name).value_or(""));
    });
  });
  table.query("Param", [](Site &site, StringRef name) -> std::optional<int64_t> {
    if (auto own = dyn_cast_or_null<DictionaryAttr>(tagOf(site.loc, sizesTag));
        own && own.contains(name))
      return own.getAs<IntegerAttr>(name).getInt();
    std::optional<int64_t> value = site.engine.parameter(name, site.rule.pattern.getLoc());
    if (!value)
      site.engine.abandon();
    return value;
  });
  table.query("TagOr", [](Site &, Operation *op, StringRef name, Attribute otherwise) {
    Attribute tag = tagOf(op->getLoc(), name);
    return tag ? tag : otherwise;
  });
  table.query("Report", [](Site &site, Operation *op, StringRef field, Attribute value) {
    auto id = dyn_cast_or_null<IntegerAttr>(tagOf(op->getLoc(), idTag));
    if (id && uint64_t(id.getInt() - 1) < site.engine.kernels.size())
      site.engine.kernels[id.getInt() - 1].facts[field.str()].push_back(value);
    return true;
  });

  addAttributeNatives(table);
  addAddressNatives(table);
  addFormatNatives(table);
  addQuantizedNatives(table);
  addCallNatives(table);
  addOutliningNatives(table);
  addTypeNatives(table);
  addEnumerationNatives(table);
  addRangeNatives(table);
  addIndexingNatives(table);
  addSizeNatives(table);
  addSizeSourceNatives(table);
  addOpNatives(table);
  addSurroundingsNatives(table);
  addEditingNatives(table);
  addStructuredNatives(table);
  addGroupNatives(table);
  addLaneNatives(table);
  addLoopNatives(table);
  addAnalysisNatives(table);
  addRetiredNatives(table);
  return table;
}
