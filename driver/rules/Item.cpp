#include "rules/Item.h"

#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;

char whittle::kindOf(Type pdlType) {
  if (auto range = dyn_cast<pdl::RangeType>(pdlType))
    return llvm::toUpper(kindOf(range.getElementType()));
  if (isa<pdl::AttributeType>(pdlType))
    return 'a';
  if (isa<pdl::OperationType>(pdlType))
    return 'o';
  return isa<pdl::TypeType>(pdlType) ? 't' : 'v';
}

template <typename One, typename Many>
static Item coerceCount(const Item &item, bool wantMany) {
  if (const One *one = std::get_if<One>(&item))
    return wantMany ? Item(Many{*one}) : item;
  const Many *many = std::get_if<Many>(&item);
  if (many && wantMany)
    return item;
  return many && many->size() == 1 ? Item(many->front()) : Item();
}

Item whittle::coerce(const Item &item, char kind) {
  if (kind == 'v' || kind == 'V')
    return coerceCount<Value, Values>(item, kind == 'V');
  if (kind == 't' || kind == 'T')
    return coerceCount<Type, Types>(item, kind == 'T');
  return hasKind(item, kind) ? item : Item();
}

std::string whittle::describe(const Item &item) {
  constexpr size_t longest = 160;
  std::string text;
  llvm::raw_string_ostream out(text);
  auto printValue = [&](Value value) {
    value.printAsOperand(out, OpPrintingFlags().assumeVerified());
    out << " : " << value.getType();
  };
  if (const auto *attr = std::get_if<Attribute>(&item))
    out << *attr;
  else if (const auto *op = std::get_if<Operation *>(&item))
    out << (*op)->getName();
  else if (const auto *type = std::get_if<Type>(&item))
    out << *type;
  else if (const auto *value = std::get_if<Value>(&item))
    printValue(*value);
  else if (const auto *types = std::get_if<Types>(&item))
    llvm::interleaveComma(*types, out << '('), out << ')';
  else if (const auto *values = std::get_if<Values>(&item))
    llvm::interleaveComma(*values, out << '(', printValue), out << ')';
  else
    out << "nothing";
  return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

std::optional<StringRef> whittle::nameIn(Attribute attr) {
  if (auto symbol = dyn_cast_or_null<FlatSymbolRefAttr>(attr))
    return symbol.getValue();
  if (auto string = dyn_cast_or_null<StringAttr>(attr))
    return string.getValue();
  return std::nullopt;
}

template <typename Many>
static Item concatenate(const Bindings &bindings, pdl::RangeOp range) {
  Many all;
  for (Value part : range.getArguments()) {
    Item items = coerce(bindings.get(part), kindOf(range.getType()));
    if (!std::holds_alternative<Many>(items))
      return {};
    llvm::append_range(all, std::get<Many>(items));
  }
  return all;
}

Item Bindings::get(Value variable) const {
  for (const auto &[bound, item] : llvm::reverse(items))
    if (bound == variable)
      return item;
  Operation *definition = variable.getDefiningOp();
  if (auto attr = dyn_cast<pdl::AttributeOp>(definition); attr && attr.getValueAttr())
    return attr.getValueAttr();
  if (auto type = dyn_cast<pdl::TypeOp>(definition); type && type.getConstantTypeAttr())
    return type.getConstantTypeAttr().getValue();
  if (auto types = dyn_cast<pdl::TypesOp>(definition); types && types.getConstantTypesAttr())
    return Types(llvm::to_vector(types.getConstantTypesAttr().getAsValueRange<TypeAttr>()));
  if (auto range = dyn_cast<pdl::RangeOp>(definition))
    return kindOf(range.getType()) == 'V' ? concatenate<Values>(*this, range)
                                          : concatenate<Types>(*this, range);
  if (!isa<pdl::ResultOp, pdl::ResultsOp>(definition))
    return {};

  Item parent = get(definition->getOperand(0));
  if (!std::holds_alternative<Operation *>(parent))
    return {};
  ResultRange results = std::get<Operation *>(parent)->getResults();
  auto index = definition->getAttrOfType<IntegerAttr>("index");
  size_t first = index ? index.getInt() : 0;
  if (kindOf(variable.getType()) == 'V' && first <= results.size())
    return Values(results.drop_front(first));
  return first < results.size() ? Item(Value(results[first])) : Item();
}
