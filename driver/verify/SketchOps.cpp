// How each op is spelt in a sketch. Operands must be asked for in the op's own order.
#include "verify/Draft.h"
#include "verify/Meaning.h"
#include "verify/Sketch.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

namespace {
/// The parts of an op's text. Braces have them worked out from left to right.
struct Part : std::string {
  Part(std::string text) : std::string(std::move(text)) {}
  Part(const char *text) : std::string(text) {}
  Part(StringRef text) : std::string(text) {}
  Part(std::integral auto number) : std::string(std::to_string(number)) {}
  Part(const Shape &list)
      : std::string(
            "[" +
            llvm::join(llvm::map_range(list, [](int64_t x) { return std::to_string(x); }), ", ") +
            "]") {}
};
} // namespace

static std::string text(std::initializer_list<Part> parts) {
  std::string all;
  for (const std::string &part : parts)
    all += part;
  return all;
}

static std::string commas(ArrayRef<std::string> items) { return llvm::join(items, ", "); }

/// An affine map from `rank` loops to some of them. A negative one stands for 0.
static std::string mapOf(size_t rank, Index loops) {
  auto names = [](auto list) {
    return llvm::join(
        llvm::map_range(list, [](int64_t i) { return i < 0 ? "0" : "d" + std::to_string(i); }),
        ", ");
  };
  return text({"affine_map<(", names(llvm::seq(int64_t(rank))), ") -> (", names(loops), ")>"});
}

static Shape firstAxes(size_t count) { return llvm::to_vector<4>(llvm::seq(int64_t(count))); }

/// Some axes of a form, in any order.
static auto select(auto form, Index axes) {
  auto all = form;
  form.sizes.clear(), form.dynamic = 0;
  for (int64_t axis : axes) {
    form.dynamic |= all.isDynamic(axis) << form.rank();
    form.sizes.push_back(all.sizes[axis]);
  }
  return form;
}

static void insertAxis(auto &form, size_t axis, int64_t size, bool isDynamic) {
  form.sizes.insert(form.sizes.begin() + axis, size);
  form.dynamic = (form.dynamic & ((1U << axis) - 1)) | (form.dynamic >> axis << 1 | isDynamic)
                                                           << axis;
}

StringRef Sketch::resultKinds(OperationName op) {
  StringRef dialect = op.getDialectNamespace(), name = op.stripDialect();
  if (!formOf(op).empty() && name != "broadcast" && dialect != "aievec")
    return dialect == "vector" ? "v" : dialect == "index" ? "s" : "svt";
  StringRef own = dialect == "tensor"   ? "t"
                  : dialect == "memref" ? "m"
                  : dialect == "vector" ? "v"
                  : dialect == "linalg" ? "ttt-"
                  : dialect == "scf"    ? "sstv-"
                  : dialect == "affine" ? "s"
                                        : "";
  if (own.empty() || dialect == "linalg")
    return own;
  return llvm::StringSwitch<StringRef>(name)
      .Cases({"dim", "rank", "reduction", "atomic_rmw"}, "s")
      .Cases({"forall", "parallel"}, "-")
      .Cases({"extract", "multi_reduction", "contract"}, dialect == "tensor" ? "s" : "sv")
      .Case("load", dialect == "vector" ? "v" : "s")
      .Cases({"store", "maskedstore", "compressstore", "copy", "dealloc"}, "-")
      .Case("scatter", dialect == "vector" ? "-" : "")
      .Case("transfer_write", "t-")
      .Default(own);
}

std::string Sketch::index(int64_t number) { return operand({Scalar, "index", {}, 0, number}).name; }

std::string Sketch::indices(Index bounds) {
  return "[" +
         commas(llvm::map_to_vector(
             bounds, [&](int64_t end) { return index(chance(daring + 20) ? below(end) : 0); })) +
         "]";
}

std::string Sketch::dynamicSizes(const Form &form) {
  std::vector<std::string> all;
  for (auto [axis, size] : llvm::enumerate(form.sizes))
    if (form.isDynamic(axis))
      all.push_back(index(size));
  return commas(all);
}

Shape Sketch::permutation(size_t rank) {
  Shape order = firstAxes(rank);
  for (size_t last = rank; last > 1; --last)
    std::swap(order[last - 1], order[below(int64_t(last))]);
  return order;
}

/// The offsets, sizes and strides of a part. Makes the whole to hold it, unless that is fixed.
std::string Sketch::slice(const Form &given, Form &whole, bool isWholeFixed,
                          function_ref<void()> takeOperands) {
  Form part = given;
  while (isWholeFixed ? part.rank() < whole.rank() : part.rank() < 3 && chance(daring / 3))
    insertAxis(part, below(int64_t(part.rank()) + 1), 1, false);
  if (!isWholeFixed)
    whole = part;
  Shape offsets, steps;
  for (auto [axis, size, bound] :
       llvm::enumerate(part.sizes, MutableArrayRef(whole.sizes).take_front(part.rank()))) {
    int64_t step = dares() ? 2 + below(2) : 1;
    if (!isWholeFixed) {
      bound =
          std::max<int64_t>((size - 1) * step + 1, 0) + (chance(daring + 20) ? 1 + below(3) : 0);
      whole.dynamic ^= (dynamism && dares()) << axis;
    }
    step = (size - 1) * step < bound ? step : 1;
    bool isBackward = chance(daring / 6);
    offsets.push_back((chance(daring + 20) ? below(bound - (size - 1) * step) : 0) +
                      (isBackward ? (size - 1) * step : 0));
    steps.push_back(isBackward ? -step : step);
  }
  takeOperands();
  auto list = [&](Index numbers, unsigned dynamic) {
    std::vector<std::string> items;
    for (auto [axis, number] : llvm::enumerate(numbers))
      items.push_back(dynamic >> axis & 1 ? index(number) : std::to_string(number));
    return "[" + commas(items) + "]";
  };
  return text({list(offsets, isRestless           ? ~0U
                             : chance(daring / 2) ? random()
                                                  : 0),
               list(part.sizes, part.dynamic), list(steps, chance(daring / 3) ? random() : 0)});
}

/// Splits axes, and gives the groups.
std::string Sketch::grouping(const Form &coarse, Form &fine) {
  fine = select(coarse, {});
  std::vector<std::string> groups;
  for (auto [axis, size] : llvm::enumerate(coarse.sizes)) {
    Shape group = {int64_t(fine.rank())};
    insertAxis(fine, fine.rank(), size, coarse.isDynamic(axis));
    if (chance(65)) {
      int64_t factor = std::gcd(size, chance(50) ? this->size() : 1 + below(size)),
              place = group[0] + below(2);
      fine.sizes.back() /= factor;
      insertAxis(fine, place, factor, coarse.isDynamic(axis) && chance(60));
      group.push_back(group[0] + 1);
    }
    groups.push_back(Part(group));
  }
  return "[" + commas(groups) + "]";
}

/// Joins axes, and gives the groups.
std::string Sketch::merging(const Form &fine, Form &coarse) {
  coarse = select(fine, {});
  std::vector<Shape> groups;
  for (auto [axis, size] : llvm::enumerate(fine.sizes)) {
    if (axis == 0 || chance(35))
      groups.emplace_back(), coarse.sizes.push_back(1);
    groups.back().push_back(int64_t(axis));
    coarse.sizes.back() *= size;
    coarse.dynamic |= fine.isDynamic(axis) << (coarse.rank() - 1);
  }
  return "[" +
         commas(llvm::map_to_vector(
             groups, [](const Shape &group) -> std::string { return Part(group); })) +
         "]";
}

/// Some op on two values, for a body.
std::string Sketch::arithmetic(const Form &form, const std::string &a, const std::string &b) {
  const char *floats[] = {"addf", "mulf", "maximumf", "subf", "minimumf"},
             *integers[] = {"addi", "muli", "maxsi", "subi", "xori"};
  return text({"arith.", (form.isFloat() ? floats : integers)[chance(40) ? 0 : below(5)], " ", a,
               ", ", b, " : ", form.str()});
}

Sketch::Text Sketch::elementwiseOp(OperationName name, Form result) {
  if (name.getStringRef() == "arith.constant") {
    Type element = parseType(result.element, context);
    auto pick = [&] {
      std::string number;
      llvm::raw_string_ostream out(number);
      vocabulary.constant(element, below(chance(70) ? 4
                                         : isTame   ? 10
                                                    : vocabulary.constantCount()))
          .print(out, /*elideType=*/true);
      return result.number ? std::to_string(*result.number) : number;
    };
    if (result.dynamic || !element || !widthOf(element))
      return std::nullopt;
    if (result.kind == Scalar)
      return "arith.constant " + pick() + (result.element == "i1" ? "" : " : " + result.element);
    std::function<std::string(Index)> nest = [&](Index shape) {
      return shape.empty() ? pick()
                           : "[" +
                                 commas(llvm::map_to_vector(
                                     llvm::seq(shape[0]),
                                     [&](int64_t) { return nest(shape.drop_front()); })) +
                                 "]";
    };
    return text({"arith.constant dense<", nest(chance(60) ? Index() : Index(result.sizes)),
                 "> : ", result.str()});
  }
  result.number.reset();
  std::map<char, Form> forms;
  std::vector<std::string> operands, types, attributes;
  for (char letter : formOf(name).drop_front(2)) {
    Form form = result;
    if (letter != 'r')
      form.element = letter == 'c' ? "i1"
                     : name.stripDialect().starts_with("index_cast") && form.element != "index"
                         ? "index"
                         : element();
    Made made =
        operand(forms.try_emplace(letter, letter == 'r' ? form : formOr(form)).first->second);
    operands.push_back(made.name), types.push_back(made.type);
  }
  for (StringAttr key : name.getAttributeNames())
    if (auto known = vocabulary.attributes.find(key);
        known != vocabulary.attributes.end() && (known->second[0] || chance(daring / 4)))
      if (Attribute value = among(known->second))
        llvm::raw_string_ostream(attributes.emplace_back()) << key.getValue() << " = " << value;
  return text({"\"", name.getStringRef(), "\"(", commas(operands), ") {", commas(attributes),
               "} : (", commas(types), ") -> ", result.str()});
}

/// The ops that tensors and memrefs have in common, and those of tensors alone.
Sketch::Text Sketch::shapedOp(StringRef full, Form result) {
  auto [dialect, name] = full.split('.');
  Kind kind = dialect == "tensor" ? Tensor : MemRef;
  std::string type = result.str(), op = full.str() + " ";
  Form source = result, item{Scalar, result.element};
  Made x, y;
  if (name == "empty" || name == "alloc" || name == "alloca")
    return text({op, "(", dynamicSizes(result), ") : ", type});
  if (name == "dim" || name == "rank") {
    x = operand(formOr(anyForm(kind)));
    return text({op, x.name, name == "dim" ? ", " + index(below(int64_t(x.form.rank()))) : "",
                 " : ", x.type});
  }
  if (name == "atomic_rmw") {
    source = anyForm(kind), source.element = result.element;
    x = operand(item), y = operand(formOr(source));
    return text({op,
                 chance(30)         ? "assign"
                 : result.isFloat() ? "addf"
                                    : "addi",
                 " ", x.name, ", ", y.name, indices(y.form.sizes), " : (", x.type, ", ", y.type,
                 ") -> ", type});
  }
  if (name == "dealloc")
    return text({op, operand(formOr(anyForm(kind))).typed()});
  if (name == "copy") {
    x = operand(formOr(anyForm(kind))), y = operand(x.form);
    return text({op, x.name, ", ", y.name, " : ", x.type, " to ", y.type});
  }
  if (name == "cast" || name == "bitcast") {
    source.dynamic = name == "cast" ? below(1 << result.rank()) : source.dynamic;
    source.element = name == "cast" ? source.element : element();
    return text({op, operand(formOr(source)).typed(), " to ", type});
  }
  if (name == "collapse_shape") {
    std::string groups = grouping(result, source);
    x = operand(source);
    return text({op, x.name, groups, " : ", x.type, " into ", type});
  }
  if (name == "expand_shape") {
    std::string groups = merging(result, source);
    x = operand(source);
    std::vector<std::string> sizes;
    for (auto [axis, size] : llvm::enumerate(result.sizes))
      sizes.push_back(result.isDynamic(axis) ? index(size) : std::to_string(size));
    return text(
        {op, x.name, groups, " output_shape [", commas(sizes), "] : ", x.type, " into ", type});
  }
  if (name == "extract_slice" || name == "subview") {
    source = formOr({});
    if (source.kind != Scalar && source.rank() < result.rank())
      return std::nullopt;
    std::string place = slice(result, source, source.kind != Scalar, [&] { x = operand(source); });
    return text({op, x.name, place, " : ", x.type, " to ", type});
  }
  if (kind == MemRef)
    return std::nullopt;
  if (name == "insert_slice") {
    for (auto [axis, size] : llvm::enumerate(source.sizes)) {
      size = chance(70) ? std::min(size, chance(50) ? this->size() : 1 + below(size)) : size;
      source.dynamic ^= (dynamism && dares()) << axis;
    }
    if (source = formOr(source); source.rank() > result.rank())
      return std::nullopt;
    std::string place =
        slice(source, result, true, [&] { x = operand(source), y = operand(result); });
    return text({op, x.name, " into ", y.name, place, " : ", x.type, " into ", type});
  }
  if (name == "splat")
    return text({op, operand(item).name, result.dynamic ? "[" + dynamicSizes(result) + "]" : "",
                 " : ", type});
  if (name == "from_elements")
    return vectorOp(full, result);
  if (name == "reshape") {
    result.dynamic ? merging(result, source) : (source.sizes = {*countElements(result.sizes)}, "");
    x = operand(source);
    Form shape{Tensor, "index", {int64_t(result.rank())}};
    y = emit(text({"arith.constant dense<", result.sizes, "> : ", shape.str()}), shape);
    return text({op, x.name, "(", y.name, ") : (", x.type, ", ", y.type, ") -> ", type});
  }
  if (name == "concat" && result.rank() > 0) {
    int64_t axis = below(int64_t(result.rank())),
            first = chance(50) ? result.sizes[axis] / 2 : below(result.sizes[axis] + 1);
    if (chance(25))
      return x = operand(result),
             text({op, "dim(", axis, ") ", x.name, " : (", x.type, ") -> ", type});
    source.sizes[axis] = first, x = operand(source);
    source.sizes[axis] = result.sizes[axis] - first, y = operand(source);
    return text({op, "dim(", axis, ") ", x.name, ", ", y.name, " : (", x.type, ", ", y.type,
                 ") -> ", type});
  }
  std::string block =
      text({" {\n^bb0(",
            commas(llvm::map_to_vector(firstAxes(result.rank()),
                                       [](int64_t i) { return text({"%i", i, ": index"}); })),
            "):\n"});
  if (name == "generate")
    return text(
        {op, dynamicSizes(result), block, "%n = arith.index_cast %i0 : index to i16\n%x = arith.",
         result.isFloat() ? "sitofp" : "extsi", " %n : i16 to ", item.str(), "\ntensor.yield ",
         chance(50) ? "%x : " + item.str() : freeValue(item).typed(), "\n} : ", type});
  if (name != "pad")
    return std::nullopt;
  std::array<Shape, 2> amounts;
  for (int64_t &size : source.sizes)
    for (Shape &side : amounts)
      size -= side.emplace_back(chance(daring + 15) ? below(size) : 0);
  x = operand(source);
  auto list = [&](Index side) {
    std::vector<std::string> items;
    for (auto [axis, amount] : llvm::enumerate(side))
      items.push_back(result.isDynamic(axis) && dares() ? index(amount) : std::to_string(amount));
    return commas(items);
  };
  return text({op, x.name, " low[", list(amounts[0]), "] high[", list(amounts[1]), "]", block,
               "tensor.yield ", freeValue(item).typed(), "\n} : ", x.type, " to ", type});
}

/// Loads and stores. Hands the other ops of their dialects on.
Sketch::Text Sketch::accessOp(StringRef full, Form result) {
  auto [dialect, name] = full.split('.');
  bool isVector = dialect == "vector", isTransfer = name.starts_with("transfer"),
       isIndexed = isVector && (name == "gather" || name == "scatter"),
       isMasked = isIndexed || name.starts_with("masked") || name == "expandload" ||
                  name == "compressstore";
  bool writes = name.ends_with("store") || full == "vector.scatter" || name == "transfer_write" ||
                full == "tensor.insert";
  if (!writes && !isTransfer && !isIndexed && !name.ends_with("load") && full != "tensor.extract")
    return isVector ? vectorOp(full, result) : shapedOp(full, result);

  Form moved = result, memory = result;
  moved.number.reset();
  if (result.kind != Tensor) {
    memory =
        anyForm(dialect == "tensor" || (name == "transfer_read" && chance(50)) ? Tensor : MemRef);
    memory.element = writes ? memory.element : result.element;
    while (!writes && memory.rank() < moved.rank())
      memory.sizes.push_back(size());
    for (auto [bound, length] : llvm::zip(llvm::reverse(memory.sizes), llvm::reverse(moved.sizes)))
      bound = isTransfer && dares() ? bound : std::max(bound, length);
    memory = formOr(memory, writes && !isMasked);
  }
  if (writes) {
    moved = {isVector ? Vector : Scalar, memory.element};
    for (int64_t bound : Index(memory.sizes).take_back(isVector ? 1 + dares() : 0))
      moved.sizes.push_back(isTransfer && dares() ? size() : std::min(bound, size()));
    moved = isMasked ? moved : formOr(moved);
  }
  if (moved.rank() > memory.rank())
    return std::nullopt;
  Shape room = memory.sizes, axes(Index(firstAxes(memory.rank())).take_back(moved.rank()));
  if (isTransfer && dares())
    axes = Shape(Index(permutation(memory.rank())).take_back(moved.rank()));
  std::vector<std::string> inBounds;
  for (auto [axis, length] : llvm::zip(axes, moved.sizes)) {
    bool isInside = room[axis] >= length && !(isTransfer && dares());
    inBounds.emplace_back(isInside ? "true" : "false");
    room[axis] -= isInside ? length - 1 : 0;
  }
  Made value = writes && !isMasked ? operand(moved) : Made(), whole = operand(memory);
  std::string op = full.str() + " ", place = whole.name + indices(room), type = moved.str();
  Form flags{Vector, "i1", moved.sizes};
  Form offsets{Vector, "i32", moved.sizes};
  if (isIndexed)
    place += " [" + operand(offsets).name + "]";
  if (isMasked)
    return text({op, place, ", ", operand(flags).name, ", ", operand(moved).name, " : ", whole.type,
                 ", ", isIndexed ? offsets.str() + ", " : "", flags.str(), ", ", type,
                 writes ? "" : " into " + type});
  if (!isTransfer)
    return text({op, !writes ? "" : value.name + (dialect == "tensor" ? " into " : ", "), place,
                 " : ", whole.type, isVector ? ", " + type : ""});
  place += writes ? "" : ", " + operand({Scalar, moved.element}).name;
  if (llvm::is_sorted(axes) && chance(daring / 2))
    place += ", " + operand(flags).name;
  place += text({" {in_bounds = [", commas(inBounds),
                 "], permutation_map = ", mapOf(memory.rank(), axes), "} : "});
  return writes ? text({op, value.name, ", ", place, type, ", ", whole.type})
                : text({op, place, whole.type, ", ", type});
}

Sketch::Text Sketch::vectorOp(StringRef full, Form result) {
  StringRef name = full.split('.').second;
  std::string type = result.str(), op = full.str() + " ";
  result.number.reset();
  Form source = result, item{Scalar, result.element};
  source.kind = Vector;
  Made x, y;
  auto kind = [&] {
    const char *floats[] = {"add", "mul", "maximumf", "minimumf", "maxnumf"},
               *integers[] = {"add", "mul", "maxsi", "minui", "xor", "and", "or", "minsi", "maxui"};
    return text({"<",
                 chance(40)         ? "add"
                 : result.isFloat() ? among(floats)
                                    : among(integers),
                 ">"});
  };
  auto position = [&](Index bounds) {
    return "[" +
           commas(llvm::map_to_vector(bounds,
                                      [&](int64_t end) {
                                        return chance(daring / 3) ? index(below(end))
                                                                  : std::to_string(below(end));
                                      })) +
           "]";
  };
  if (name == "reduction") {
    x = operand(formOr({Vector, result.element, {size()}}));
    return text({op, kind(), ", ", x.name, chance(40) ? ", " + operand(item).name : "", " : ",
                 x.type, " into ", type});
  }
  if (name == "multi_reduction") {
    Shape axes = {below(int64_t(result.rank()) + 1)};
    insertAxis(source, axes[0], size(), false);
    x = operand(source);
    return text(
        {op, kind(), ", ", x.name, ", ", operand(result).name, axes, " : ", x.type, " to ", type});
  }
  if (name == "contract") {
    size_t rank = result.rank();
    source.sizes.push_back(size());
    std::array<Shape, 2> sides = {Shape{int64_t(rank)}, Shape{int64_t(rank)}};
    for (int64_t axis : firstAxes(rank))
      sides[axis % 2].insert(sides[axis % 2].begin() + below(2), axis);
    x = operand(select(source, sides[0])), y = operand(select(source, sides[1]));
    std::vector<std::string> loops(rank, "\"parallel\"");
    loops.emplace_back("\"reduction\"");
    return text({op,
                 "{indexing_maps = [",
                 mapOf(rank + 1, sides[0]),
                 ", ",
                 mapOf(rank + 1, sides[1]),
                 ", ",
                 mapOf(rank + 1, firstAxes(rank)),
                 "], iterator_types = [",
                 commas(loops),
                 "]} ",
                 x.name,
                 ", ",
                 y.name,
                 ", ",
                 operand(result).name,
                 " : ",
                 x.type,
                 ", ",
                 y.type,
                 " into ",
                 type});
  }
  if (name == "extract") {
    do
      insertAxis(source, 0, size(), false);
    while (dares() && source.rank() < 3);
    if (x = operand(formOr(source)); x.form.rank() < result.rank())
      return std::nullopt;
    return text({op, x.name, position(Index(x.form.sizes).drop_back(result.rank())), " : ", type,
                 " from ", x.type});
  }
  if (result.rank() == 0)
    return std::nullopt;
  if (name == "insert") {
    source.sizes.erase(source.sizes.begin(),
                       source.sizes.begin() + 1 + below(int64_t(result.rank())));
    if (x = operand(formOr(source.rank() && dares() ? source : item));
        x.form.rank() > result.rank())
      return std::nullopt;
    return text({op, x.name, ", ", operand(result).name,
                 position(Index(result.sizes).drop_back(x.form.rank())), " : ", x.type, " into ",
                 type});
  }
  if (name == "broadcast") {
    source.sizes.erase(source.sizes.begin(), source.sizes.begin() + below(int64_t(result.rank())));
    for (int64_t &size : source.sizes)
      size = dares() ? 1 : size;
    return text({op, operand(formOr(chance(daring + 15) ? source : item)).typed(), " to ", type});
  }
  if (name == "shape_cast") {
    int64_t way = below(3);
    way == 0   ? grouping(result, source)
    : way == 1 ? merging(result, source)
               : (source = select(source, permutation(source.rank())), "");
    return text({op, operand(formOr(source)).typed(), " to ", type});
  }
  if (name == "bitcast") {
    source.element = element();
    auto width = [&](const Form &form) {
      return widthOf(parseType(form.element, context)).value_or(1);
    };
    source.sizes.back() = source.sizes.back() * width(result) / width(source);
    return text({op, operand(formOr(source)).typed(), " to ", type});
  }
  if (name == "transpose") {
    Shape order = permutation(result.rank());
    for (auto [axis, size] : llvm::zip(order, result.sizes))
      source.sizes[axis] = size;
    x = operand(source);
    return text({op, x.name, ", ", order, " : ", x.type, " to ", type});
  }
  if (name == "shuffle") {
    source.sizes[0] = dares() ? size() : source.sizes[0], x = operand(formOr(source));
    source.sizes[0] = dares() ? size() : source.sizes[0], y = operand(formOr(source));
    if (x.form.rank() == 0 || y.form.rank() == 0)
      return std::nullopt;
    // A run forward, backward, in steps or in place, or else any lanes.
    int64_t all = x.form.sizes[0] + (chance(50) ? y.form.sizes[0] : 0), step = below(5) - 1,
            first = step < 0  ? all - 1
                    : dares() ? below(all)
                              : 0;
    Shape mask;
    for (int64_t lane = 0; lane < result.sizes[0]; ++lane)
      mask.push_back(step == 3 || chance(daring / 4) ? below(all)
                                                     : llvm::mod(first + lane * step, all));
    return text({op, x.name, ", ", y.name, mask, " : ", x.type, ", ", y.type});
  }
  if (name == "interleave") {
    source.sizes.back() /= 2;
    return text({op, operand(source).name, ", ", operand(source).typed(), " -> ", type});
  }
  if (name.ends_with("strided_slice")) {
    bool inserts = name.starts_with("insert");
    Shape offsets, ones(result.rank(), 1);
    for (int64_t &size : source.sizes) {
      int64_t spare = chance(daring + 30) ? below(inserts ? size : 4) : 0;
      size += inserts ? -spare : spare;
      offsets.push_back(below(spare + 1));
    }
    x = operand(formOr(source));
    return text({op, x.name, inserts ? ", " + operand(result).name : "", " {offsets = ", offsets,
                 inserts ? "" : text({", sizes = ", result.sizes}), ", strides = ", ones,
                 "} : ", x.type, inserts ? " into " : " to ", type});
  }
  if (name == "outerproduct" && result.rank() == 2) {
    x = operand(select(result, 0)), y = operand(select(result, 1));
    return text({op, x.name, ", ", y.name, chance(50) ? ", " + operand(result).name : "", " : ",
                 x.type, ", ", y.type});
  }
  if (name == "from_elements" && countElements(result.sizes) <= 16)
    return text({op,
                 commas(llvm::map_to_vector(llvm::seq(*countElements(result.sizes)),
                                            [&](int64_t) { return operand(item).name; })),
                 " : ", type});
  for (int64_t &size : source.sizes)
    size = chance(50) ? size : below(size + 1);
  if (name == "create_mask")
    return source.dynamic = ~0U, text({op, dynamicSizes(source), " : ", type});
  if (name == "constant_mask" || name == "step")
    return text({op, name == "step" ? Part("") : Part(source.sizes), " : ", type});
  return std::nullopt;
}

Sketch::Text Sketch::packOp(bool packs, Form result) {
  size_t count = 1 + (result.rank() >= (packs ? 4 : 2) && chance(60));
  if (result.rank() < count * (1 + packs))
    return std::nullopt;
  size_t rank = result.rank() - count * packs;
  bool pads = dares(), turns = rank > 1 && dares();
  Shape axes(Index(permutation(rank)).take_front(count)), tiles;
  Shape outer = turns ? permutation(rank) : firstAxes(rank);
  for (size_t tile = 0; tile < count; ++tile)
    tiles.push_back(packs ? result.sizes[rank + tile] : size());
  // The plain tensor, with one element for each tile.
  Form source = select(result, packs ? Shape(invertPermutationVector(outer)) : firstAxes(rank));
  for (auto [axis, tile] : llvm::zip(axes, tiles)) {
    int64_t &length = source.sizes[axis];
    length =
        packs ? length * tile - (pads ? below(tile) : 0) : llvm::divideCeilSigned(length, tile);
  }
  if (!packs)
    source = select(source, outer), llvm::append_range(source.sizes, tiles);
  Made x = operand(formOr(source)), y = operand(result);
  return text(
      {packs ? "linalg.pack " : "linalg.unpack ", x.name,
       packs && pads ? " padding_value(" + operand({Scalar, result.element}).typed() + ")" : "",
       turns ? text({" outer_dims_perm = ", outer}) : "", " inner_dims_pos = ", axes,
       " inner_tiles = ", tiles, " into ", y.name, " : ", x.type, " -> ", y.type});
}

Sketch::Text Sketch::linalgOp(StringRef name, Form result) {
  bool isBuffer = result.kind == Nothing;
  if (name.ends_with("pack"))
    return isBuffer ? std::nullopt : packOp(name == "pack", result);
  // Each operand is some of the loops, given by their letters. The last is the result.
  StringRef letters = llvm::StringSwitch<StringRef>(name)
                          .Case("matmul", "ac cb ab")
                          .Case("matvec", "ab b a")
                          .Case("vecmat", "b ba a")
                          .Case("dot", "a a ")
                          .Case("batch_matmul", "abd adc abc")
                          .Default("");
  if (isBuffer)
    result = anyForm(MemRef);
  if (!letters.empty() && (isBuffer || frame.depth + frame.scope + names == 0) &&
      !knownForm(frame.pattern))
    result.sizes.resize(letters.rsplit(' ').second.size(), size());
  Form loops = result, item{Scalar, result.element};
  size_t rank = result.rank();
  std::vector<Made> in;
  std::vector<std::string> maps;
  std::string suffix, prefix;
  auto take = [&](Form form, bool mayConvert) {
    form.element = mayConvert && chance(daring / 2 + 10) ? element() : form.element;
    in.push_back(operand(formOr(form)));
  };
  auto region = [&](bool hasInit, bool usesInit) {
    std::vector<std::string> names;
    std::string last = in.empty() ? "%init" : "%in0", code;
    for (auto [number, made] : llvm::enumerate(in)) {
      names.push_back(text({"%in", number, ": ", made.form.element}));
      if (number > 0 || (!usesInit && chance(50)))
        code += text({"%t", number, " = ", arithmetic(item, last, text({"%in", number})), "\n"}),
            last = text({"%t", number});
    }
    if (hasInit)
      names.push_back("%init: " + item.str());
    if (usesInit)
      code += text({"%sum = ",
                    chance(50) ? arithmetic(item, "%init", last) : arithmetic(item, last, "%init"),
                    "\n"}),
          last = "%sum";
    return std::pair("(" + commas(names) + ")",
                     text({code, "linalg.yield ", last, " : ", item.str(), "\n}"}));
  };

  bool hasArrow = true;
  if (!letters.empty()) {
    if (letters.rsplit(' ').second.size() != rank)
      return std::nullopt;
    insertAxis(loops, rank, size(), chance(dynamism));
    for (StringRef operand : llvm::split(letters.rsplit(' ').first, ' '))
      take(select(loops,
                  llvm::map_to_vector(operand, [](char letter) { return int64_t(letter - 'a'); })),
           true);
  } else if (name == "fill") {
    take(item, false);
  } else if (name == "transpose") {
    Shape order = permutation(rank), inverse = order;
    for (auto [place, axis] : llvm::enumerate(order))
      inverse[axis] = int64_t(place);
    take(select(result, inverse), false);
    suffix = text({" permutation = ", order}), hasArrow = false;
  } else if (name == "broadcast") {
    Shape kept, added;
    for (int64_t axis : firstAxes(rank))
      (chance(50) ? kept : added).push_back(axis);
    take(select(result, kept), false);
    suffix = text({" dimensions = ", added}), hasArrow = false;
  } else if (name == "reduce") {
    int64_t axis = below(int64_t(rank) + 1);
    insertAxis(loops, axis, size(), chance(dynamism));
    take(loops, false);
    auto [header, code] = region(true, true);
    suffix = text({" dimensions = [", axis, "] ", header, " {\n", code}), hasArrow = false;
  } else if (name == "map") {
    for (int64_t count = 1 + below(2); count > 0; --count)
      take(result, false);
    auto [header, code] = region(true, false);
    suffix = text({" ", header, " {\n", code}), hasArrow = false;
  } else if (name == "generic") {
    std::vector<std::string> kinds(rank, "\"parallel\"");
    // The loops may reach only a diagonal of the result, or its first column.
    Shape written = firstAxes(rank);
    if (rank > 1 && chance(daring / 3)) {
      written.back() = result.sizes.back() == result.sizes[0] ? 0 : -1;
      loops = select(result, firstAxes(--rank)), kinds.pop_back();
    }
    if (chance(35))
      insertAxis(loops, rank, size(), chance(dynamism)), kinds.emplace_back("\"reduction\"");
    for (int64_t count = 1 + below(2); count > 0; --count) {
      Shape axes = dares() ? permutation(loops.rank()) : firstAxes(loops.rank());
      if (!axes.empty() && dares())
        axes.pop_back();
      take(select(loops, axes), false);
      maps.push_back(mapOf(loops.rank(), axes));
    }
    prefix = text({" {indexing_maps = [", commas(maps), ", ", mapOf(loops.rank(), written),
                   "], iterator_types = [", commas(kinds), "]}"});
    auto [header, code] = region(true, loops.rank() > rank || dares());
    suffix = text({" {\n^bb0", header, ":\n", code});
  } else {
    bool isBinary = llvm::is_contained(
        {"add", "sub", "mul", "div", "div_unsigned", "max", "min", "powf"}, name);
    for (int count = 1 + isBinary; count > 0; --count)
      take(result, name == "copy");
  }
  return text({"linalg.", name, prefix, " ins(",
               commas(llvm::map_to_vector(in, [](const Made &made) { return made.name; })), " : ",
               commas(llvm::map_to_vector(in, [](const Made &made) { return made.type; })),
               ") outs(", operand(result).typed(), ")", suffix,
               hasArrow && !isBuffer ? " -> " + result.str() : ""});
}

Sketch::Text Sketch::controlOp(StringRef name, Form result) {
  std::string type = result.str();
  result.number.reset();
  if (name.starts_with("affine.")) {
    const char *forms[] = {"d0 + ", "d0 * ", "d0 floordiv ", "d0 mod ", "d0 ceildiv ", "d0 - "};
    return text({name, " affine_map<(d0) -> (", among(forms), size(),
                 name == "affine.apply" ? "" : text({", ", size()}), ")>(", index(size()), ")"});
  }
  // A body stores, hands on a value from outside, or computes.
  auto body = [&](const std::string &carried) {
    std::string code = " {\n";
    if (chance(result.kind == Nothing ? 75 : daring / 2)) {
      Made buffer = freeValue({MemRef, element(), {8}}),
           value = freeValue({Scalar, buffer.form.element});
      bool hasIndex = name.starts_with("scf.for") || name == "scf.parallel";
      std::string place =
          buffer.name + "[" +
          (hasIndex && chance(60) ? "%i" : freeValue({Scalar, "index", {}, 0, 0}).name) +
          "] : " + buffer.type;
      code += text({"%old = memref.load ", place,
                    "\n%new = ", arithmetic(value.form, "%old", value.name),
                    "\nmemref.store %new, ", place, "\n"});
    }
    if (result.kind == Nothing)
      return code + (name == "scf.index_switch" ? "scf.yield\n}" : "}");
    std::string outer = freeValue(result).name, inner = carried.empty() ? outer : carried;
    int64_t way = below(4);
    return text(
        {code,
         way < 2 ? "" : "%next = " + arithmetic(result, way == 2 ? inner : outer, outer) + "\n",
         "scf.yield ",
         way == 0   ? outer
         : way == 1 ? inner
                    : "%next",
         " : ", type, "\n}"});
  };
  std::string arrow = result.kind == Nothing ? "" : " -> " + type;
  if (name == "scf.if")
    return text({"scf.if ", operand({Scalar, "i1"}).name, arrow, body(""), " else", body("")});
  if (name == "scf.index_switch")
    return text({name, " ", index(below(4)), arrow, "\ncase ", below(2), body(""),
                 chance(50) ? "\ncase 2" + body("") : "", "\ndefault", body("")});
  if (name == "scf.forall")
    return text(
        {name, " (%i) in (", dares() ? Part(index(below(4))) : Part(1 + below(4)), ")", body("")});
  if (name == "scf.parallel")
    return text({name, " (%i) = (", index(dares() ? below(3) : 0), ") to (", index(below(8)),
                 ") step (", index(dares() ? 2 : 1), ")", body("")});
  if (name == "scf.execute_region")
    return text({name, arrow, body("")});
  if (name != "scf.for")
    return std::nullopt;
  return text({"scf.for %i = ", index(dares() ? below(4) : 0), " to ",
               index(dares() ? below(3) : std::min<int64_t>(size(), 8)), " step ",
               index(dares() ? 2 + below(2) : 1),
               result.kind == Nothing ? "" : " iter_args(%carried = " + operand(result).name + ")",
               arrow, body("%carried")});
}
