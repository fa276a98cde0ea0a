#include "rules/Trust.h"

#include "rules/Rule.h"

using namespace mlir;
using namespace whittle;

LogicalResult Trust::addFolder(StringRef name, Terms terms, Location loc) {
  folders[name] = terms;
  return name.ends_with(".*") ? success() : checkOpName(name, loc);
}

void Trust::addPattern(StringRef name, Location loc) {
  auto [owner, pattern] = name.split('/');
  if (namesByOwner[owner.str()].try_emplace(pattern.str(), loc).second)
    frozen.reset();
}

const Trust::Terms *Trust::termsFor(OperationName name) const {
  auto entry = folders.find(name.getStringRef());
  if (entry == folders.end())
    entry = folders.find((name.getDialectNamespace() + ".*").str());
  return entry == folders.end() ? nullptr : &entry->second;
}

StringRef whittle::classOf(const Pattern &pattern) {
  StringRef name = pattern.getDebugName().split('<').first;
  return name.empty() ? "canonicalize" : name.substr(name.rfind(':') + 1);
}

const FrozenRewritePatternSet *Trust::patterns(MLIRContext &context) {
  if (frozen)
    return &*frozen;
  RewritePatternSet trusted(&context);
  for (const auto &[owner, names] : namesByOwner) {
    RewritePatternSet all(&context);
    Dialect *dialect = context.getOrLoadDialect(StringRef(owner).split('.').first);
    if (auto op = RegisteredOperationName::lookup(owner, &context))
      op->getCanonicalizationPatterns(all, &context);
    else if (dialect && dialect->getNamespace() == owner)
      dialect->getCanonicalizationPatterns(all);
    auto missing = names;
    for (std::unique_ptr<RewritePattern> &pattern : all.getNativePatterns())
      if (std::string name = classOf(*pattern).str(); names.contains(name)) {
        missing.erase(name);
        trusted.add(std::move(pattern));
      }
    if (!missing.empty()) {
      auto [name, loc] = *missing.begin();
      return emitError(loc) << "'" << owner << "' has no pattern named '" << name << "'", nullptr;
    }
  }
  return &frozen.emplace(std::move(trusted));
}

bool whittle::fold(RewriterBase &rewriter, Operation *op) {
  SmallVector<OpFoldResult> folded;
  if (failed(op->fold(folded)))
    return false;
  if (folded.empty()) {
    rewriter.modifyOpInPlace(op, [] {});
    return true;
  }
  rewriter.setInsertionPoint(op);
  SmallVector<Value> values;
  for (auto [result, type] : llvm::zip(folded, op->getResultTypes())) {
    if (auto value = dyn_cast<Value>(result)) {
      values.push_back(value);
      continue;
    }
    Operation *constant = op->getDialect()->materializeConstant(rewriter, cast<Attribute>(result),
                                                                type, op->getLoc());
    if (!constant)
      return false; // Constants made so far are dead, and are collected as such.
    values.push_back(constant->getResult(0));
  }
  rewriter.replaceOp(op, values);
  return true;
}
