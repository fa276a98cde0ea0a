// Comparison, arithmetic and lists, which PDLL lacks.
#include "natives/Natives.h"

#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace mlir;
using namespace whittle;

using Integer = std::optional<int64_t>;

/// The longest list that a rule may make, or read out of a constant.
constexpr int64_t maxListSize = 1 << 16;

static bool isList(Attribute attr) {
  auto elements = dyn_cast<DenseElementsAttr>(attr);
  return isa<ArrayAttr, DenseI64ArrayAttr>(attr) || (elements && elements.size() <= maxListSize);
}

SmallVector<Attribute> whittle::asList(Attribute attr) {
  if (!isList(attr))
    return {attr};
  if (auto integers = dyn_cast<DenseI64ArrayAttr>(attr))
    attr = Builder(attr.getContext()).getI64ArrayAttr(integers.asArrayRef());
  if (auto elements = dyn_cast<DenseElementsAttr>(attr))
    return llvm::to_vector(elements.getValues<Attribute>());
  return llvm::to_vector(cast<ArrayAttr>(attr).getValue());
}

static Integer integerIn(Attribute attr) {
  auto integer = dyn_cast<IntegerAttr>(attr);
  if (integer && integer.getValue().getBitWidth() == 1)
    return integer.getValue().getZExtValue();
  return integer ? integer.getValue().trySExtValue() : std::nullopt;
}

/// Integers become a dense array, which is what ops take as a mask or a permutation.
static Attribute makeList(MLIRContext *context, ArrayRef<Attribute> items) {
  if (!llvm::all_of(items, integerIn))
    return ArrayAttr::get(context, items);
  return DenseI64ArrayAttr::get(context, llvm::map_to_vector(items, [](Attribute item) {
                                  return integerIn(item).value_or(0);
                                }));
}

/// Pairs two lists item by item, or a list's items with a single attribute.
static bool forAllPairs(Attribute left, Attribute right,
                        function_ref<bool(Attribute, Attribute)> holds) {
  SmallVector<Attribute> lefts = asList(left), rights = asList(right);
  if (!isList(left))
    lefts.assign(rights.size(), left);
  else if (!isList(right))
    rights.assign(lefts.size(), right);
  return llvm::equal(lefts, rights, holds);
}

static bool equal(Attribute left, Attribute right) {
  return left == right || (integerIn(left) && integerIn(left) == integerIn(right)) ||
         (nameIn(left) && nameIn(left) == nameIn(right));
}

template <typename Order>
static bool compare(Site &, Attribute left, Attribute right) {
  return forAllPairs(left, right, [](Attribute a, Attribute b) {
    Integer x = integerIn(a), y = integerIn(b);
    return x && y && Order()(*x, *y);
  });
}

template <Integer (*Operator)(int64_t, int64_t)>
static Attribute calculate(Site &site, Attribute left, Attribute right) {
  SmallVector<int64_t> results;
  bool ok = forAllPairs(left, right, [&](Attribute a, Attribute b) {
    Integer x = integerIn(a), y = integerIn(b);
    Integer result = x && y ? Operator(*x, *y) : std::nullopt;
    results.push_back(result.value_or(0));
    return result.has_value();
  });
  if (!ok)
    return nullptr;
  if (isList(left) || isList(right))
    return site.builder.getDenseI64ArrayAttr(results);
  return site.builder.getI64IntegerAttr(results.front());
}

template <Integer (*Operator)(int64_t, int64_t)>
static Integer reduce(Site &, Attribute list) {
  Integer total;
  for (Attribute item : asList(list)) {
    Integer next = integerIn(item);
    if (!next || !(total = total ? Operator(*total, *next) : next))
      return std::nullopt;
  }
  return total;
}

static Integer add(int64_t a, int64_t b) { return llvm::checkedAdd(a, b); }
static Integer subtract(int64_t a, int64_t b) { return llvm::checkedSub(a, b); }
static Integer multiply(int64_t a, int64_t b) { return llvm::checkedMul(a, b); }
static Integer divide(int64_t a, int64_t b) {
  return b > 0 ? Integer(llvm::divideFloorSigned(a, b)) : std::nullopt;
}
static Integer modulo(int64_t a, int64_t b) {
  return b > 0 ? Integer(llvm::mod(a, b)) : std::nullopt;
}
static Integer shiftLeft(int64_t a, int64_t b) {
  return b >= 0 && b < 63 ? multiply(a, int64_t(1) << b) : std::nullopt;
}
static Integer commonDivisor(int64_t a, int64_t b) {
  return a >= 0 && b >= 0 ? Integer(std::gcd(a, b)) : std::nullopt;
}
static Integer logarithm(int64_t a, int64_t /*same*/) {
  return a > 0 ? Integer(llvm::Log2_64(a)) : std::nullopt;
}
static Integer smaller(int64_t a, int64_t b) { return std::min(a, b); }
static Integer larger(int64_t a, int64_t b) { return std::max(a, b); }

static Attribute itemsAt(Site &site, Attribute list, Attribute positions) {
  SmallVector<Attribute> items = asList(list), picked;
  auto size = int64_t(items.size());
  for (Attribute position : asList(positions)) {
    Integer index = integerIn(position);
    if (!index || *index < -size || *index >= size)
      return nullptr;
    picked.push_back(items[llvm::mod(*index, size)]);
  }
  return isList(positions) ? makeList(site.builder.getContext(), picked) : picked.front();
}

static Attribute without(Site &site, Attribute list, Attribute unwanted) {
  SmallVector<Attribute> items = asList(list);
  for (Attribute other : asList(unwanted))
    llvm::erase_if(items, [&](Attribute item) { return equal(item, other); });
  return makeList(site.builder.getContext(), items);
}

static Attribute translate(Site &site, Attribute list, Attribute from, Attribute to) {
  SmallVector<Attribute> items = asList(list), keys = asList(from), values = asList(to);
  if (keys.size() != values.size())
    return nullptr;
  for (Attribute &item : items)
    if (auto *key = llvm::find_if(keys, [&](Attribute k) { return equal(item, k); });
        key != keys.end())
      item = values[key - keys.begin()];
  return isList(list) ? makeList(site.builder.getContext(), items) : items.front();
}

static Attribute substitute(Site &, AffineMapAttr map, AffineMapAttr from, AffineMapAttr to) {
  if (from.getValue().getNumResults() != 1 || to.getValue().getNumResults() != 1)
    return nullptr;
  std::function<AffineExpr(AffineExpr)> change = [&](AffineExpr expr) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    if (!binary)
      return expr;
    AffineExpr left = change(binary.getLHS()), right = change(binary.getRHS());
    return expr.getKind() == from.getValue().getResult(0).getKind()
               ? to.getValue().getResult(0).replaceDimsAndSymbols(left, right)
               : getAffineBinaryOpExpr(expr.getKind(), left, right);
  };
  AffineMap old = map.getValue();
  return AffineMapAttr::get(AffineMap::get(old.getNumDims(), old.getNumSymbols(),
                                           llvm::map_to_vector(old.getResults(), change),
                                           old.getContext()));
}

void whittle::addAttributeNatives(NativeTable &table) {
  table.query("Eq", [](Site &, Attribute a, Attribute b) { return forAllPairs(a, b, equal); });
  table.query("Lt", compare<std::less<>>);
  table.query("Le", compare<std::less_equal<>>);
  table.query("In", [](Site &, Attribute item, Attribute list) {
    return llvm::any_of(asList(list), [&](Attribute other) { return equal(item, other); });
  });

  table.query("Add", calculate<add>);
  table.query("Sub", calculate<subtract>);
  table.query("Mul", calculate<multiply>);
  table.query("Div", calculate<divide>);
  table.query("Mod", calculate<modulo>);
  table.query("Shl", calculate<shiftLeft>);
  table.query("Min", calculate<smaller>);
  table.query("Max", calculate<larger>);
  table.query("Gcd", calculate<commonDivisor>);
  table.query("Log2", [](Site &site, Attribute numbers) { //
    return calculate<logarithm>(site, numbers, numbers);
  });
  table.query("Product", reduce<multiply>);
  table.query("Least", reduce<smaller>);
  table.query("Greatest", [](Site &site, Attribute list) -> Attribute {
    auto greatest = [&](Attribute items) -> Attribute {
      Integer found = reduce<larger>(site, items);
      return found ? site.builder.getI64IntegerAttr(*found) : nullptr;
    };
    SmallVector<Attribute> items = asList(list);
    if (items.empty() || !isList(items.front()))
      return greatest(list);
    llvm::transform(items, items.begin(), greatest);
    return llvm::is_contained(items, nullptr) ? nullptr : makeList(list.getContext(), items);
  });

  table.query("At", itemsAt);
  table.query("Without", without);
  table.query("Translate", translate);
  table.query("Substitute", substitute);
  table.query("Count", [](Site &, Attribute list) { return int64_t(asList(list).size()); });
  table.query("Iota", [](Site &site, int64_t size) -> Attribute {
    if (size < 0 || size > maxListSize)
      return nullptr;
    return site.builder.getDenseI64ArrayAttr(llvm::to_vector(llvm::seq(size)));
  });
  table.query("Positions", [](Site &site, Attribute list, Attribute item) {
    SmallVector<int64_t> positions;
    for (auto [position, other] : llvm::enumerate(asList(list)))
      if (equal(item, other))
        positions.push_back(int64_t(position));
    return site.builder.getDenseI64ArrayAttr(positions);
  });
  table.query("Concat", [](Site &site, Attribute first, Attribute second) {
    SmallVector<Attribute> items = asList(first);
    items.append(asList(second));
    return makeList(site.builder.getContext(), items);
  });
}
