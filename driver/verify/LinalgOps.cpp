// The meaning of linalg ops: their loops, run in order.
#include "verify/Meaning.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

Meaning::Given Meaning::packOp(Operation *op) {
  bool packs = isa<linalg::PackOp>(op);
  Value padding = packs ? cast<linalg::PackOp>(op).getPaddingValue() : nullptr;
  Datum source = contents(values[op->getOperand(0)]), result = values[op->getOperand(1)];
  Shape tiled = integers(op, "inner_dims_pos"), order = integers(op, "outer_dims_perm");
  Shape tiles =
      mixed(integers(op, "static_inner_tiles"), op->getOperands().drop_front(padding ? 3 : 2));
  Shape plain = (packs ? source : result).shape, packed = (packs ? result : source).shape,
        wanted = plain;
  if (order.empty())
    order = llvm::to_vector(llvm::seq<int64_t>(0, int64_t(plain.size())));
  for (auto [axis, tile] : llvm::zip(tiled, tiles))
    if (require(tile > 0 && (!packs || padding || plain[axis] % tile == 0),
                "has tiles that do not fit"))
      wanted[axis] = llvm::divideCeilSigned(plain[axis], tile);
  for (auto [axis, size] : llvm::zip(order, packed))
    require(llvm::is_contained(tiled, axis) ? size >= wanted[axis] : size == wanted[axis],
            "has unequal sizes");
  require(Index(packed).drop_front(plain.size()) == Index(tiles), "has unequal sizes");
  forEach(packed, [&](Index index) {
    Shape place(plain.size());
    for (auto [axis, step] : llvm::zip(order, index))
      place[axis] = step;
    for (auto [axis, tile, step] : llvm::zip(tiled, tiles, index.drop_front(plain.size())))
      place[axis] = place[axis] * tile + step;
    bool isInside = llvm::all_of_zip(place, plain, std::less());
    if (packs)
      store(result, locate(result, index),
            isInside || !padding ? at(source, place) : values[padding][0]);
    else if (isInside)
      store(result, locate(result, place), at(source, index));
  });
  return result.buffer ? Data() : Data{result};
}

/// exp(x - max) / sum, along one axis.
Meaning::Given Meaning::softmaxOp(Operation *op) {
  Datum source = contents(values[op->getOperand(0)]), result = values[op->getOperand(1)];
  Type type = op->getOperand(0).getType();
  std::optional<Format> format = formatOf(type);
  if (!format || format != formatOf(op->getOperand(1).getType()))
    return std::nullopt;
  uint64_t axis = cast<linalg::SoftmaxOp>(op).getDimension();
  Shape rows = source.shape;
  int64_t length = std::exchange(rows[axis], 1);
  require(source.shape == result.shape, "has unequal sizes");
  forEach(rows, [&](Index row) {
    Shape index(row);
    Lanes terms;
    for (index[axis] = 0; index[axis] < length; ++index[axis])
      terms.push_back(at(source, index));
    if (terms.empty() || !spend(4 * length))
      return;
    auto fold = [&](StringRef kind) {
      Lane all = terms[0];
      for (Lane term : llvm::drop_begin(terms))
        all = combine(kind, all, term, type);
      return all;
    };
    Call exp{op, "math.exp"};
    for (Float most{fold("maximumf").bits, *format}; Lane &term : terms)
      term.bits = floatArithmetic(exp, subtract({term.bits, *format}, most))->bits;
    Lane sum = fold("add");
    for (index[axis] = 0; index[axis] < length; ++index[axis])
      store(
          result, locate(result, index),
          {(Float{terms[index[axis]].bits, *format} / Float{sum.bits, *format}).bits, sum.poison});
  });
  return result.buffer ? Data() : Data{result};
}

Meaning::Given Meaning::linalgOp(Operation *op) {
  if (auto index = dyn_cast<linalg::IndexOp>(op))
    return Data{scalar(indexLane(iterations[op->getParentOp()][index.getDim()]))};
  if (isa<linalg::PackOp, linalg::UnPackOp>(op))
    return packOp(op);
  if (isa<linalg::SoftmaxOp>(op))
    return softmaxOp(op);
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured || llvm::any_of(op->getOperandTypes(), llvm::IsaPred<VectorType>))
    return std::nullopt;

  SmallVector<AffineMap> maps = structured.getIndexingMapsArray();
  Data operands = gather(op->getOperands());
  Shape bounds(structured.getNumLoops(), -1);
  for (auto [map, operand] : llvm::zip(maps, operands))
    for (auto [expression, size] : llvm::zip(map.getResults(), operand.shape))
      if (auto loop = dyn_cast<AffineDimExpr>(expression)) {
        int64_t old = std::exchange(bounds[loop.getPosition()], size);
        require(old < 0 || old == size, "has unequal sizes: " + Twine(old) + " and " + Twine(size));
      }

  Block &body = *structured.getBlock();
  size_t inputs = structured.getNumDpsInputs();
  Data arguments(body.getNumArguments(), scalar(indexLane(0)));
  forEach(bounds, [&](Index index) {
    iterations[op].assign(index.begin(), index.end());
    auto place = [&](size_t number) {
      Shape steps;
      for (AffineExpr expression : maps[number].getResults())
        if (auto loop = dyn_cast<AffineDimExpr>(expression))
          steps.push_back(index[loop.getPosition()]);
        else
          steps.push_back(
              int64_t(evaluate(expression,
                               llvm::map_to_vector(index, [&](int64_t i) { return indexLane(i); }),
                               index.size())
                          .bits.value));
      return locate(operands[number], steps);
    };
    for (auto [number, argument] : llvm::enumerate(body.getArguments()))
      if (!argument.use_empty())
        arguments[number][0] = load(operands[number], place(number));
    Data results = enter(op->getRegion(0), arguments);
    for (auto [number, result] : llvm::enumerate(results))
      store(operands[inputs + number], place(inputs + number), result[0]);
  });
  operands.erase(operands.begin(), operands.begin() + inputs);
  llvm::erase_if(operands, [](const Datum &output) { return output.buffer != nullptr; });
  return operands;
}
