// Templates: MLIR functions beside the rules, which a rule inlines by creating `template.NAME`.
#pragma once

#include "rules/Library.h"

#include "mlir/IR/Dialect.h"

namespace whittle {

/// Holds no op of its own. It lets one template name another in MLIR's generic form.
class TemplateDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TemplateDialect)
  explicit TemplateDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<TemplateDialect>()) {
    allowUnknownOperations();
  }
  static llvm::StringRef getDialectNamespace() { return "template"; }
};

struct TemplateCall {
  llvm::StringRef name;
  mlir::ValueRange operands;
  mlir::DictionaryAttr parameters;
  mlir::TypeRange resultTypes;
};

class Templates {
public:
  Templates(Catalog &catalog, RuleLibrary &library) : catalog(catalog), library(library) {}

  /// Inlines a template at the builder's insertion point, and returns its results.
  mlir::FailureOr<Values> expand(Site &site, const TemplateCall &call);

private:
  struct Source {
    const SourceFile *file;
    llvm::StringRef text;
  };
  const llvm::StringMap<llvm::StringRef> &functionsIn(const SourceFile &file);
  mlir::FailureOr<Source> find(Site &site, llvm::StringRef name);
  mlir::Block *instantiate(Site &site, const TemplateCall &call);
  mlir::LogicalResult expandNested(Site &site, mlir::Operation *op);

  Catalog &catalog;
  RuleLibrary &library;
  std::map<const SourceFile *, llvm::StringMap<llvm::StringRef>> functions;
  std::map<std::pair<const SourceFile *, std::string>, Source> found;
  llvm::StringMap<mlir::OwningOpRef<mlir::ModuleOp>> instances;
  unsigned depth = 0;
};

} // namespace whittle
