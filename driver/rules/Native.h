// Natives: the C++ verbs that rules call. rewrites/lib/ declares and documents each one.
#pragma once

#include "rules/Item.h"

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringMap.h"

#include <functional>

namespace whittle {

class RuleEngine;
struct Rule;

/// Where a native is called from. A native asks for it by taking it as its first parameter.
struct Site {
  RuleEngine &engine;
  Rule &rule;
  mlir::RewriterBase &builder; ///< Queries use it for attributes and types only.
  mlir::Location loc;
};

struct Native {
  std::string parameters; ///< One kind letter each; see Item.h.
  std::string results;    ///< One letter, or none.
  bool changesIR = false;
  /// Takes arguments of exactly the parameters' kinds. Returns nothing if the native declines.
  std::function<std::optional<Item>(Site &, llvm::ArrayRef<Item>)> call;
};

namespace detail {

template <typename T>
struct Unwrapped {
  using type = T;
};
template <typename T>
struct Unwrapped<std::optional<T>> {
  using type = T;
};

template <typename T>
constexpr char kindLetter() {
  if constexpr (std::is_same_v<T, Values>)
    return 'V';
  else if constexpr (std::is_same_v<T, Types>)
    return 'T';
  else if constexpr (std::is_base_of_v<mlir::Value, T>)
    return 'v';
  else if constexpr (std::is_base_of_v<mlir::Type, T>)
    return 't';
  else if constexpr (std::is_same_v<T, mlir::Operation *> || std::is_base_of_v<mlir::OpState, T>)
    return 'o';
  else
    return 'a';
}

template <typename T, typename General>
std::optional<T> narrow(General general) {
  if constexpr (std::is_same_v<T, General>)
    return general;
  else if (T special = llvm::dyn_cast<T>(general))
    return special;
  else
    return std::nullopt;
}

template <typename T>
std::optional<T> fromItem(const Item &item) {
  constexpr char kind = kindLetter<T>();
  if constexpr (kind == 'V' || kind == 'T') {
    return std::get<T>(item);
  } else if constexpr (kind == 'v') {
    return narrow<T>(std::get<mlir::Value>(item));
  } else if constexpr (kind == 't') {
    return narrow<T>(std::get<mlir::Type>(item));
  } else if constexpr (kind == 'o') {
    return narrow<T>(std::get<mlir::Operation *>(item));
  } else if constexpr (std::is_same_v<T, llvm::StringRef>) {
    return nameIn(std::get<mlir::Attribute>(item));
  } else if constexpr (std::is_same_v<T, int64_t>) {
    auto integer = llvm::dyn_cast<mlir::IntegerAttr>(std::get<mlir::Attribute>(item));
    return integer ? integer.getValue().trySExtValue() : std::nullopt;
  } else {
    return narrow<T>(std::get<mlir::Attribute>(item));
  }
}

template <typename T>
std::optional<Item> toItem(Site &site, T result) {
  constexpr char kind = kindLetter<T>();
  if constexpr (std::is_same_v<T, bool>)
    return result ? std::optional(Item()) : std::nullopt;
  else if constexpr (!std::is_same_v<T, typename Unwrapped<T>::type>)
    return result ? toItem(site, *result) : std::nullopt;
  else if constexpr (std::is_same_v<T, int64_t>)
    return mlir::Attribute(site.builder.getI64IntegerAttr(result));
  else if constexpr (kind == 'V' || kind == 'T')
    return result;
  else if (!result)
    return std::nullopt;
  else if constexpr (kind == 'v')
    return mlir::Value(result);
  else if constexpr (kind == 't')
    return mlir::Type(result);
  else if constexpr (kind == 'o')
    return static_cast<mlir::Operation *>(result);
  else
    return mlir::Attribute(result);
}

template <typename Result, typename... Args, size_t... I>
std::optional<Item> invoke(Result (*function)(Site &, Args...), Site &site,
                           llvm::ArrayRef<Item> items, std::index_sequence<I...>) {
  std::tuple args{fromItem<std::decay_t<Args>>(items[I])...};
  if (!(std::get<I>(args) && ...))
    return std::nullopt;
  return toItem(site, function(site, *std::get<I>(args)...));
}

template <typename Result, typename... Args>
Native wrap(Result (*function)(Site &, Args...), bool changesIR) {
  std::string results;
  if constexpr (!std::is_same_v<Result, bool>)
    results += kindLetter<typename Unwrapped<Result>::type>();
  return {std::string{kindLetter<std::decay_t<Args>>()...}, results, changesIR,
          [function](Site &site, llvm::ArrayRef<Item> items) {
            return invoke(function, site, items, std::index_sequence_for<Args...>());
          }};
}

} // namespace detail

/// A native is a function of `Site &` and then any of: `Values`, `Types`, `int64_t`, `StringRef`,
/// and values, types, attributes and ops of any class or interface. It declines arguments of
/// another class. It returns `bool` or one of the same, and declines by false, null or `nullopt`.
///
/// A match calls a native as `Name` and a rewrite as `name`.
class NativeTable {
public:
  /// Adds a native that only looks.
  template <typename Function>
  void query(llvm::StringRef name, Function function) {
    natives[name] = detail::wrap(+function, /*changesIR=*/false);
  }

  /// Adds a native that changes the IR, which only a rewrite may call.
  template <typename Function>
  void action(llvm::StringRef name, Function function) {
    natives[name] = detail::wrap(+function, /*changesIR=*/true);
  }

  /// Another name for a native.
  void alias(llvm::StringRef name, llvm::StringRef meant) { natives[name] = natives.lookup(meant); }

  const Native *find(llvm::StringRef name) const;
  std::vector<std::string> names() const;

private:
  llvm::StringMap<Native> natives;
};

} // namespace whittle
