// The values that a rule's variables hold.
#pragma once

#include "mlir/IR/Operation.h"

#include <variant>

namespace whittle {

using Values = llvm::SmallVector<mlir::Value, 4>;
using Types = llvm::SmallVector<mlir::Type, 4>;
using Item = std::variant<std::monostate, mlir::Attribute, mlir::Operation *, mlir::Type, Types,
                          mlir::Value, Values>;

/// A kind is a letter: `a`ttribute, `o`peration, `t`ype, `v`alue; upper case for a range.
char kindOf(mlir::Type pdlType);

/// Whether the item is of that kind as it stands.
inline bool hasKind(const Item &item, char kind) { return "-aotTvV"[item.index()] == kind; }

/// PDLL passes a range of one for a single item and the reverse; this undoes that.
/// Returns an empty item if `item` is no such thing.
Item coerce(const Item &item, char kind);

/// One short line, for messages.
std::string describe(const Item &item);

/// The text of a string or a symbol, which are two spellings of a name.
std::optional<llvm::StringRef> nameIn(mlir::Attribute attr);

/// A rule's variables while it runs.
class Bindings {
public:
  bool has(mlir::Value variable) const {
    return llvm::is_contained(llvm::make_first_range(items), variable);
  }
  void set(mlir::Value variable, Item item) { items.emplace_back(variable, std::move(item)); }
  /// For going back to an earlier state.
  size_t size() const { return items.size(); }
  void truncate(size_t size) { items.truncate(size); }

  /// What `variable` is bound to, or what follows from that: a literal, a bound op's results, a
  /// range of such. Empty otherwise.
  Item get(mlir::Value variable) const;

private:
  /// Searched from the end. A rule has few variables, and mostly asks for the latest.
  llvm::SmallVector<std::pair<mlir::Value, Item>, 16> items;
};

} // namespace whittle
