// The meaning of loops, branches, calls and affine arithmetic.
#include "verify/Meaning.h"
#include "verify/Variations.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned deepestCall = 64;

void Meaning::under(Word condition, function_ref<void()> work) {
  llvm::SaveAndRestore narrower(path, path & condition);
  if (!path.is(0) && isRunning())
    work();
}

Lane Meaning::evaluate(AffineExpr expression, ArrayRef<Lane> operands, unsigned dimensions) {
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return operands[dimension.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return operands[dimensions + symbol.getPosition()];
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return indexLane(constant.getValue());
  auto both = cast<AffineBinaryOpExpr>(expression);
  Lane left = evaluate(both.getLHS(), operands, dimensions),
       right = evaluate(both.getRHS(), operands, dimensions);
  Word a = left.bits, b = right.bits, isPoison = left.poison | right.poison;
  AffineExprKind kind = both.getKind();
  if (kind == AffineExprKind::Add || kind == AffineExprKind::Mul)
    return {kind == AffineExprKind::Add ? a + b : a * b, isPoison};
  forbid(~less(b.like(0), b), "divides by a number that is not positive");
  auto floor = [&](Word x) {
    Word sign = x.isNegative().signExtend(64);
    return binary(Gate::Div, x ^ sign, b) ^ sign;
  };
  return {kind == AffineExprKind::CeilDiv ? -floor(-a)
          : kind == AffineExprKind::Mod   ? a - floor(a) * b
                                          : floor(a),
          isPoison};
}

Meaning::Given Meaning::affineOp(Operation *op, StringRef name) {
  auto apply = [&](AffineMap map, ValueRange operands) {
    Lanes in = llvm::map_to_vector<1>(operands, [&](Value value) { return values[value][0]; });
    return llvm::map_to_vector<1>(map.getResults(), [&](AffineExpr expression) {
      return evaluate(expression, in, map.getNumDims());
    });
  };
  auto extreme = [&](StringRef kind, Lanes all) {
    for (Lane other : llvm::drop_begin(all))
      all[0] = combine(kind, all[0], other, IndexType::get(op->getContext()));
    return all[0];
  };
  if (auto loop = dyn_cast<affine::AffineForOp>(op)) {
    int64_t first =
        number(extreme("maxsi", apply(loop.getLowerBoundMap(), loop.getLowerBoundOperands())));
    int64_t last =
        number(extreme("minsi", apply(loop.getUpperBoundMap(), loop.getUpperBoundOperands())));
    Data carried = gather(loop.getInits());
    for (int64_t at = first; at < last && isRunning(); at += loop.getStepAsInt()) {
      carried.insert(carried.begin(), scalar(indexLane(at)));
      carried = enter(loop.getRegion(), carried);
    }
    return carried;
  }
  if (auto linear = dyn_cast<affine::AffineLinearizeIndexOp>(op)) {
    Shape basis = mixed(linear.getStaticBasis(), linear.getDynamicBasis());
    if (!linear.hasOuterBound())
      basis.insert(basis.begin(), 1);
    return Data{scalar(indexLane(positionOf(numbers(linear.getMultiIndex()), basis)))};
  }
  if (auto split = dyn_cast<affine::AffineDelinearizeIndexOp>(op)) {
    Shape basis = mixed(split.getStaticBasis(), split.getDynamicBasis());
    int64_t rest = numbers(split.getLinearIndex())[0];
    Data parts(op->getNumResults());
    for (size_t part = parts.size(); part-- > 0;) {
      int64_t size = part ? basis.pop_back_val() : 1;
      if (!require(size > 0, "divides by a number that is not positive"))
        break;
      parts[part] = scalar(indexLane(part ? llvm::mod(rest, size) : rest));
      rest = llvm::divideFloorSigned(rest, size);
    }
    return parts;
  }
  bool stores = name == "affine.store";
  if (!stores &&
      !llvm::is_contained({"affine.apply", "affine.min", "affine.max", "affine.load"}, name))
    return std::nullopt;
  AffineMap map = op->getAttrOfType<AffineMapAttr>("map").getValue();
  Lanes results = apply(map, op->getOperands().take_back(map.getNumInputs()));
  if (!stores && name != "affine.load")
    return Data{scalar(extreme(name == "affine.min" ? "minsi" : "maxsi", results))};
  Datum &memory = values[op->getOperand(stores)];
  Word position =
      locate(memory, llvm::map_to_vector(results, [&](Lane lane) { return word(lane); }));
  if (stores)
    return store(memory, position, values[op->getOperand(0)][0]), Data();
  return Data{scalar(load(memory, position, op->getResult(0).getType()))};
}

/// Iterations run in order, and none may touch a cell that another writes.
Meaning::Given Meaning::parallelOp(Operation *op) {
  Shape first = {0}, last = {2}, steps = {1}, trips;
  Data results;
  auto forall = dyn_cast<scf::ForallOp>(op);
  auto parallel = dyn_cast<scf::ParallelOp>(op);
  if (forall) {
    first = mixed(forall.getStaticLowerBound(), forall.getDynamicLowerBound());
    last = mixed(forall.getStaticUpperBound(), forall.getDynamicUpperBound());
    steps = mixed(forall.getStaticStep(), forall.getDynamicStep());
    results = gather(forall.getOutputs());
  } else if (parallel) {
    first = numbers(parallel.getLowerBound()), last = numbers(parallel.getUpperBound());
    steps = numbers(parallel.getStep()), results = gather(parallel.getInitVals());
  } else if (auto count = op->getAttrOfType<IntegerAttr>("count")) {
    last = {count.getInt()};
    for (Type type : op->getResultTypes())
      results.push_back({{}, Shape(shapeOf(type))});
  } else if (op->getNumOperands() == 1 && op->getOperand(0).getType().isInteger(1)) {
    last = {number(values[op->getOperand(0)][0]) ? 2 : 1}; // The `if` of `omp.parallel`.
  } else if (op->getNumOperands() > 0) {
    return std::nullopt;
  }
  for (auto [from, to, step] : llvm::zip(first, last, steps))
    if (require(step > 0, "has a step that is not positive"))
      trips.push_back(to > from ? int64_t((uint64_t(to) - from - 1) / step + 1) : 0);

  const Data starts = forall ? results : Data();
  teams.push_back({buffers, 0, Team::Uses()});
  forEach(trips, [&](Index index) {
    ++teams.back().task;
    Data arguments;
    for (auto [trip, from, step] : llvm::zip(index, first, steps))
      arguments.push_back(scalar(indexLane(from + trip * step)));
    llvm::append_range(arguments, starts);
    Data given = enter(op->getRegion(0), arguments);
    Operation &ending = op->getRegion(0).front().back();
    if (forall && isRunning())
      for (Operation &insert : ending.getRegion(0).front()) {
        auto output = cast<BlockArgument>(insert.getOperand(1));
        Datum &result = results[output.getArgNumber() - index.size()];
        values[output] = result;
        if (Given changed = sliceOp(&insert, "tensor.insert_slice"); isRunning())
          result = changed->front();
      }
    for (auto [number, part] : llvm::enumerate(given))
      if (!parallel)
        results[number].append(part);
      else if (Data sum = enter(ending.getRegion(number), {results[number], part}); isRunning())
        results[number] = sum[0];
  });
  teams.pop_back();
  return results;
}

Meaning::Given Meaning::controlOp(Operation *op, StringRef name) {
  if (auto loop = dyn_cast<scf::ForOp>(op)) {
    Shape given = numbers(op->getOperands().take_front(3));
    Word like = values[loop.getStep()][0].bits;
    auto widen = [&](int64_t x) {
      return loop.getUnsignedCmp() ? __int128(like.like(x).value) : x;
    };
    Data carried = gather(loop.getInitArgs());
    require(widen(given[2]) > 0, "has a step that is not positive");
    bool isTeam = op->hasAttr(claimsParallel);
    if (isTeam)
      teams.push_back({buffers, 0, Team::Uses()});
    for (__int128 at = widen(given[0]); at < widen(given[1]) && isRunning();
         at += widen(given[2])) {
      if (isTeam)
        ++teams.back().task;
      carried.insert(carried.begin(), scalar({like.like(at), circuit.truth(false)}));
      carried = enter(loop.getRegion(), carried);
    }
    if (isTeam)
      teams.pop_back();
    return carried;
  }
  if (name == "scf.if") {
    Word condition = words(op->getOperand(0))[0];
    std::array<Data, 2> ways;
    for (unsigned way : {0, 1})
      if (!op->getRegion(way).empty())
        under(way ? ~condition : condition, [&] { ways[way] = enter(op->getRegion(way)); });
    if (ways[0].empty() || ways[1].empty())
      return ways[ways[0].empty()];
    for (auto [taken, other] : llvm::zip(ways[0], ways[1])) {
      if (taken.buffer || taken.shape != other.shape)
        return stop(End::Unknown, "picks a buffer or a size by data"), Data();
      for (auto [a, b] : llvm::zip(taken, other))
        a = pick(condition, a, b);
    }
    return ways[0];
  }
  if (name == "scf.while") {
    for (Data carried = gather(op->getOperands());; carried = enter(op->getRegion(1), carried)) {
      carried = enter(op->getRegion(0), carried);
      bool goesOn = isRunning() && number(carried[0][0]);
      if (isRunning())
        carried.erase(carried.begin());
      if (!goesOn)
        return carried;
    }
  }
  if (auto choice = dyn_cast<scf::IndexSwitchOp>(op)) {
    Index cases = choice.getCases();
    size_t way = llvm::find(cases, numbers(choice.getArg())[0]) - cases.begin();
    return enter(way < cases.size() ? choice.getCaseRegions()[way] : choice.getDefaultRegion());
  }
  if (llvm::is_contained({"scf.parallel", "scf.forall", "omp.parallel", "whittle.lanes"}, name))
    return parallelOp(op);
  if (name == "scf.execute_region" || name == "whittle.dispatch")
    return enter(op->getRegion(0));
  if (name == "cf.assert")
    return forbid(~words(op->getOperand(0))[0],
                  "fails: " + op->getAttrOfType<StringAttr>("msg").getValue()),
           Data();
  auto call = dyn_cast<func::CallOp>(op);
  auto callee =
      call ? SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(op, call.getCalleeAttr()) : nullptr;
  if (!callee || callee.isExternal())
    return std::nullopt;
  llvm::SaveAndRestore deeper(callDepth, callDepth + 1);
  if (callDepth > deepestCall)
    return stop(End::TooLong, "is nested in too many calls"), Data();
  // A function may call itself, so the callee has values of its own.
  Data arguments = gather(op->getOperands());
  auto outer = std::exchange(values, {});
  Data results = enter(callee.getBody(), arguments);
  values = std::move(outer);
  return results;
}
