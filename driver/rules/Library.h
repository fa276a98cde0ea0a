// Finds rules by selector, and loads their files on first use.
#pragma once

#include "catalog/Pdll.h"
#include "rules/Declarations.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/SourceMgr.h"

#include <deque>

namespace whittle {

class RuleLibrary {
public:
  RuleLibrary(mlir::MLIRContext &context, llvm::SourceMgr &sources, Catalog &catalog,
              const NativeTable &natives, const Options &options);

  /// The rules that the selectors name, once each, in order. A predicate is included only if it is
  /// named itself. No selector at all means the whole catalog, and `!SEL` takes rules out again.
  mlir::FailureOr<std::vector<Rule *>> select(llvm::ArrayRef<std::string> selectors,
                                              mlir::Location loc);

  /// The rule or predicate of this name, preferring one in `near`, and then one that is shipped if
  /// `near` is. Reports a missing one.
  Rule *find(llvm::StringRef name, const SourceFile *near, mlir::Location loc);

  /// The names of the catalog's rules and of all that are loaded.
  std::vector<std::string> knownNames();

  /// The rules or predicates of the files that a selector stands for.
  mlir::FailureOr<std::vector<Rule *>> patternsIn(llvm::StringRef selector, mlir::Location loc);

  /// The names by which `--disable` and `--why-not` mean a rule today.
  std::vector<std::string> currentNames(llvm::ArrayRef<std::string> names);

  /// The catalog's file that holds a place, if any.
  const SourceFile *fileAt(mlir::Location loc) const;

  const std::deque<Rule> &loaded() const { return rules; }

  /// Lets diagnostics quote the lines of a file that may not be on disk.
  void showInDiagnostics(const SourceFile &file);

  Declarations declarations;
  Catalog &catalog;

private:
  mlir::LogicalResult load(llvm::ArrayRef<const SourceFile *> files, mlir::Location loc);
  mlir::LogicalResult parse(const PdllUnits &units, llvm::StringRef pdl);
  mlir::FailureOr<std::vector<const SourceFile *>> filesFor(llvm::StringRef selector,
                                                            mlir::Location loc);
  const llvm::StringMap<std::vector<const SourceFile *>> &index();

  mlir::MLIRContext &context;
  llvm::SourceMgr &sources;
  const NativeTable &natives;
  const Options &options;
  PdllReader reader;
  PdllCompiler compiler;

  std::vector<mlir::OwningOpRef<mlir::ModuleOp>> modules;
  std::deque<Rule> rules;
  std::map<const SourceFile *, std::vector<Rule *>> rulesByFile;
  llvm::StringMap<std::vector<const SourceFile *>> filesByRuleName;
  llvm::DenseSet<const SourceFile *> shown;
};

} // namespace whittle
