// The meaning of the ops that move or combine the lanes of vectors.
#include "verify/Meaning.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

Lanes verifier::recut(ArrayRef<Lane> from, unsigned width) {
  unsigned old = from[0].bits.width();
  Lanes lanes;
  for (size_t start = 0; start < from.size() * old; start += width) {
    Circuit &circuit = *from[0].bits.circuit;
    Lane lane{circuit.constant(width, 0), circuit.truth(false)};
    for (size_t index = start / old; index * old < start + width; ++index) {
      Word bits = from[index].bits;
      Word part = index * old < start ? (bits >> bits.like(start - index * old)).resize(width)
                                      : bits.resize(width) << lane.bits.like(index * old - start);
      lane = {lane.bits | part, lane.poison | from[index].poison};
    }
    lanes.push_back(lane);
  }
  return lanes;
}

Lane Meaning::combine(StringRef kind, Lane a, Lane b, Type type) {
  Word x = a.bits, y = b.bits, isPoison = a.poison | b.poison;
  if (std::optional<Format> format = formatOf(type)) {
    Float p{x, *format}, q{y, *format};
    if (kind.starts_with("add") || kind.starts_with("mul"))
      return {(kind[0] == 'a' ? p + q : p * q).bits, isPoison};
    std::string name = ("arith." + kind).str();
    Call call{current, name};
    // As for the ops of those names, since widening keeps the order.
    Format wide = x.width() < 32 ? Format::S_IEEEsingle : *format;
    return {floatArithmetic(call, {p.convert(wide), q.convert(wide)})->convert(*format).bits,
            isPoison};
  }
  if (kind.starts_with("min") || kind.starts_with("max")) {
    Word rising = kind[3] == 's' ? less(x, y) : below(x, y);
    return {kind[1] == 'i' ? rising.choose(x, y) : rising.choose(y, x), isPoison};
  }
  return {kind.starts_with("add")   ? x + y
          : kind.starts_with("mul") ? x * y
          : kind.starts_with("and") ? x & y
          : kind.starts_with("or")  ? x | y
                                    : x ^ y,
          isPoison};
}

/// Terms are taken in order, after the accumulator.
Meaning::Given Meaning::vectorSum(Operation *op, StringRef name, const Datum *mask) {
  Type type = op->getResult(0).getType();
  auto stated = op->getAttrOfType<vector::CombiningKindAttr>("kind");
  StringRef kind = stated ? stringifyEnum(stated.getValue()) : "add";
  const Datum &a = values[op->getOperand(0)];
  Datum sums = values[op->getOperands().back()];
  size_t terms = 0;
  auto add = [&](int64_t position, Lane term) {
    Lane &sum = sums[position];
    sum = pick(mask ? word((*mask)[terms++]) : circuit.truth(true), combine(kind, sum, term, type),
               sum);
  };
  auto widen = [&](Lane lane, Value from) {
    std::optional<Format> format = formatOf(from.getType());
    return Lane{format ? Float{lane.bits, *format}.convert(*formatOf(type)).bits
                       : lane.bits.signExtend(*widthOf(type)),
                lane.poison};
  };

  if (name == "vector.reduction") {
    bool hasStart = op->getNumOperands() == 2;
    spend(int64_t(a.size()));
    if (!hasStart)
      sums = scalar(mask ? poison(type) : a[0]);
    Word isEmpty = circuit.truth(!hasStart);
    for (Lane term : a) {
      Word isOn = mask ? word((*mask)[terms]) : circuit.truth(true);
      add(0, term);
      sums[0] = pick(isEmpty & isOn, term, sums[0]);
      isEmpty = isEmpty & ~isOn;
    }
  } else if (name == "vector.multi_reduction") {
    Shape reduced = integers(op, "reduction_dims");
    forEach(a.shape, [&](Index index) {
      Shape kept;
      for (auto [axis, step] : llvm::enumerate(index))
        if (!llvm::is_contained(reduced, int64_t(axis)))
          kept.push_back(step);
      add(positionOf(kept, sums.shape), at(a, index));
    });
  } else if (auto contract = dyn_cast<vector::ContractionOp>(op)) {
    if (formatOf(type).has_value() != formatOf(contract.getLhsType()).has_value())
      return std::nullopt;
    SmallVector<AffineMap> maps = llvm::to_vector(contract.getIndexingMapsArray());
    SmallVector<int64_t> bounds;
    contract.getIterationBounds(bounds);
    forEach(bounds, [&](Index index) {
      auto factor = [&](unsigned side) {
        Value operand = op->getOperand(side);
        return widen(at(values[operand], applyPermutationMap(maps[side], index)), operand);
      };
      add(positionOf(applyPermutationMap(maps[2], index), sums.shape),
          combine("mul", factor(0), factor(1), type));
    });
  } else if (auto outer = dyn_cast<vector::OuterProductOp>(op); outer && !mask) {
    const Datum &b = values[outer.getRhs()];
    std::optional<Format> format = formatOf(type);
    sums = generate(shapeOf(type), [&](Index index) {
      Lane x = a[index[0]], y = b[index.size() > 1 ? index[1] : 0],
           product = combine("mul", x, y, type);
      if (!outer.getAcc())
        return product;
      Lane start = at(sums, index), sum = combine(kind, start, product, type);
      if (format && kind == "add")
        sum.bits =
            arithmetic({Gate::Fma}, {{x.bits, *format}, {y.bits, *format}, {start.bits, *format}})
                .bits;
      return sum;
    });
  } else {
    return std::nullopt;
  }
  return Data{sums};
}

Meaning::Given Meaning::vectorAccess(Operation *op, StringRef name, const Datum *mask) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  bool isIndexed = name == "vector.gather" || name == "vector.scatter";
  bool isDense = isa<vector::ExpandLoadOp, vector::CompressStoreOp>(op);
  bool isMasked = isIndexed || isDense || name.starts_with("vector.masked");
  bool writes = name.ends_with("store") || name.ends_with("write") || name.ends_with("scatter");
  if (!transfer && !isMasked && name != "vector.load" && name != "vector.store")
    return vectorSum(op, name, mask);

  OperandRange operands = op->getOperands().drop_front(writes && !isMasked);
  Datum memory = gather(operands[0])[0];
  Words start = words(operands.slice(1, memory.shape.size()));
  OperandRange rest = operands.drop_front(1 + start.size());
  const Datum *own = nullptr;
  if (isMasked || (transfer && transfer.getMask()))
    own = &values[transfer ? transfer.getMask() : rest[isIndexed]];
  Value moved = !writes ? op->getResult(0) : isMasked ? rest.back() : op->getOperand(0);
  Index shape = shapeOf(moved.getType());
  if (shape.size() > start.size() && !transfer && !isIndexed && countElements(shape) != 1)
    return std::nullopt;
  AffineMap map = transfer ? transfer.getPermutationMap() : AffineMap();

  if (isDense && shape.size() != 1)
    return std::nullopt;

  Datum read{{}, Shape(shape)};
  Word skipped = circuit.constant(64, 0); // A dense access leaves no room for lanes that are off.
  forEach(shape, [&](Index index) {
    int64_t lane = positionOf(index, shape);
    Words place = start;
    Word isOn = circuit.truth(true);
    // A transfer's mask is in the order of the memory's axes, and lacks those that are broadcast.
    std::map<size_t, int64_t> steps;
    for (size_t axis = 0; axis < index.size() && !isIndexed && !start.empty(); ++axis) {
      auto dimension = transfer ? dyn_cast<AffineDimExpr>(map.getResult(axis)) : nullptr;
      if (transfer && !dimension)
        continue;
      size_t along = transfer ? dimension.getPosition() : start.size() - index.size() + axis;
      if (along >= start.size())
        continue;
      Word &step = place[along];
      step = step + step.like(steps[along] = index[axis]) - skipped;
      if (transfer && !transfer.isDimInBounds(axis))
        isOn = isOn & less(step, step.like(memory.shape[along]));
    }
    for (const Datum *flags : {mask, own})
      if (flags)
        isOn = isOn &
               word((*flags)[transfer ? positionOf(llvm::to_vector(llvm::make_second_range(steps)),
                                                   flags->shape)
                                      : lane]);
    Lane result = writes || (!transfer && !isMasked) ? poison(moved.getType())
                  : transfer                         ? values[rest[0]][0]
                                                     : values[rest.back()][lane];
    under(isOn, [&] {
      // The offsets of a gather may run past its last axis, since upstream flattens them.
      Word position = locate(memory, place, !isIndexed);
      if (isIndexed)
        position =
            position +
            word(values[rest[0]][lane]).signExtend(64) *
                position.like(memory.strides.empty() || !memory.buffer ? 1 : memory.strides.back());
      if (writes)
        store(memory, position, values[moved][lane]);
      else
        result = pick(isOn, load(memory, position, moved.getType()), result);
    });
    if (isDense)
      skipped = skipped + (~isOn).resize(64);
    read.push_back(result);
  });
  return !writes ? Data{read} : memory.buffer ? Data() : Data{memory};
}

Meaning::Given Meaning::vectorOp(Operation *op, StringRef name) {
  if (auto masked = dyn_cast<vector::MaskOp>(op)) {
    Operation *inner = masked.getMaskableOp();
    if (!inner)
      return std::nullopt;
    const Datum &mask = values[masked.getMask()];
    Given given = vectorAccess(inner, meantName(inner), &mask);
    if (given && masked.getPassthru() && isRunning())
      for (auto [lane, flag, other] : llvm::zip(given->front(), mask, values[masked.getPassthru()]))
        lane = pick(flag.bits, lane, other);
    return given;
  }
  if (isa<vector::LoadOp, vector::StoreOp, vector::MaskedLoadOp, vector::MaskedStoreOp,
          vector::ExpandLoadOp, vector::CompressStoreOp, vector::GatherOp, vector::ScatterOp,
          vector::TransferReadOp, vector::TransferWriteOp, vector::ReductionOp,
          vector::MultiDimReductionOp, vector::ContractionOp, vector::OuterProductOp>(op))
    return vectorAccess(op, name, nullptr);
  if (op->getNumResults() == 0)
    return std::nullopt;
  Type type = op->getResult(0).getType();
  Shape shape(shapeOf(type));
  auto each = [&](function_ref<Lane(Index)> element) { return Data{generate(shape, element)}; };
  if (name == "vector.step")
    return each([&](Index index) { return indexLane(index[0]); });
  if (name == "vector.create_mask" || name == "vector.constant_mask")
    return each([&, sizes = integers(op, "mask_dim_sizes")](Index index) {
      Lane isOn{circuit.truth(true), circuit.truth(false)};
      for (size_t axis = 0; axis < std::max<size_t>(index.size(), 1); ++axis) {
        Lane size = sizes.empty() ? values[op->getOperand(axis)][0] : indexLane(sizes[axis]);
        isOn = {isOn.bits & less(size.bits.like(index.empty() ? 0 : index[axis]), size.bits),
                isOn.poison | size.poison};
      }
      return isOn;
    });
  if (op->getNumOperands() == 0)
    return std::nullopt;

  const Datum &a = values[op->getOperand(0)], &b = values[op->getOperands().back()];
  if (name == "vector.shape_cast")
    return Data{Datum{a, shape}};
  if (name == "vector.bitcast")
    return Data{Datum{recut(a, *widthOf(type)), shape}};
  if (name == "vector.from_elements")
    return tensorOp(op, "tensor.from_elements");
  if (name == "vector.to_elements")
    return llvm::map_to_vector<1>(a, scalar);
  if (name == "vector.broadcast")
    return each([&](Index index) {
      Shape from(index.take_back(a.shape.size()));
      for (auto [step, size] : llvm::zip(from, a.shape))
        step %= size;
      return at(a, from);
    });
  if (name == "vector.transpose")
    return each([&, order = integers(op, "permutation")](Index index) {
      Shape from(index);
      for (auto [axis, step] : llvm::zip(order, index))
        from[axis] = step;
      return at(a, from);
    });
  if (name == "vector.interleave")
    return each([&](Index index) {
      int64_t position = positionOf(index, shape);
      return (position % 2 ? b : a)[position / 2];
    });
  if (name == "vector.deinterleave") {
    Data halves(2, Datum{{}, shape});
    for (auto [position, lane] : llvm::enumerate(a))
      halves[position % 2].push_back(lane);
    return halves;
  }
  if (name == "vector.shuffle")
    return each([&, mask = integers(op, "mask")](Index index) {
      Shape from(index);
      from[0] = mask[index[0]];
      size_t position = positionOf(from, shape);
      return from[0] < 0           ? poison(type)
             : position < a.size() ? a[position]
                                   : b[position - a.size()];
    });

  bool inserts = isa<vector::InsertOp, vector::InsertStridedSliceOp>(op);
  if (!inserts && !isa<vector::ExtractOp, vector::ExtractStridedSliceOp>(op))
    return std::nullopt;
  Datum whole = values[op->getOperand(inserts)];
  Shape offsets = mixed(integers(op, name.ends_with("slice") ? "offsets" : "static_position"),
                        op->getOperands().drop_front(1 + inserts));
  for (auto [offset, size] : llvm::zip(offsets, whole.shape))
    if (offset < 0 || offset >= size)
      return Data{filled(shape, poison(type))};
  offsets.resize(whole.shape.size());
  // The part has the whole's last axes.
  int64_t first = positionOf(offsets, whole.shape);
  auto place = [&](Index index) {
    return first + positionOf(index, Index(whole.shape).take_back(index.size()));
  };
  if (!inserts)
    return each([&](Index index) { return whole[place(index)]; });
  forEach(a.shape, [&](Index index) { whole[place(index)] = at(a, index); });
  return Data{whole};
}
