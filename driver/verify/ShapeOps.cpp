// The meaning of tensor ops, and of the views of memrefs that mirror them.
#include "verify/Meaning.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// Drops the axes that a slice's type lacks. Which of several axes of size one goes does not
/// matter.
static void dropAxes(Datum &view, Index sizes, Index kept) {
  for (size_t axis = sizes.size(); axis-- > 0;) {
    if (!kept.empty() && kept.back() == sizes[axis]) {
      kept = kept.drop_back();
      continue;
    }
    view.shape.erase(view.shape.begin() + axis);
    view.strides.erase(view.strides.begin() + axis);
  }
}

Meaning::Given Meaning::sliceOp(Operation *op, StringRef name) {
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op);
  Shape offsets = mixed(slice.getStaticOffsets(), slice.getOffsets());
  Shape sizes = mixed(slice.getStaticSizes(), slice.getSizes());
  Shape steps = mixed(slice.getStaticStrides(), slice.getStrides());
  bool inserts = name.ends_with("insert_slice");
  Datum &whole = values[op->getOperand(inserts)];
  if (name == "memref.reinterpret_cast")
    return Data{Datum{{}, sizes, whole.buffer, offsets[0], steps, whole.width}};

  for (auto [offset, size, step, bound] : llvm::zip(offsets, sizes, steps, whole.shape)) {
    __int128 last = offset + (size - __int128(1)) * step;
    if (!require(size >= 0 && offset >= 0 &&
                     (size == 0 ? offset <= bound : offset < bound && last >= 0 && last < bound),
                 "is out of bounds: " + Twine(size) + " elements from " + Twine(offset) +
                     " in steps of " + Twine(step) + ", on an axis of " + Twine(bound)))
      return Data();
  }
  if (auto subview = dyn_cast<memref::SubViewOp>(op)) {
    Datum view = whole;
    view.shape = sizes;
    for (auto [stride, offset, step] : llvm::zip(view.strides, offsets, steps))
      view.offset += offset * stride, stride *= step;
    dropAxes(view, slice.getStaticSizes(), subview.getType().getShape());
    return Data{view};
  }
  auto place = [&](Index index) {
    Shape from(index);
    for (auto [item, offset, step] : llvm::zip(from, offsets, steps))
      item = offset + item * step;
    return positionOf(from, whole.shape);
  };
  if (!inserts) {
    Datum part = generate(sizes, [&](Index index) { return whole[place(index)]; });
    part.strides = sizes;
    dropAxes(part, slice.getStaticSizes(), shapeOf(op->getResult(0).getType()));
    return Data{part};
  }
  Datum result = gather(op->getOperand(1))[0];
  const Datum &part = values[op->getOperand(0)];
  auto isLong = [](int64_t size) { return size != 1; };
  if (require(llvm::filter_to_vector(sizes, isLong) == llvm::filter_to_vector(part.shape, isLong),
              "has unequal sizes"))
    forEach(sizes, [&](Index index) { result[place(index)] = part[positionOf(index, sizes)]; });
  return Data{result};
}

Meaning::Given Meaning::reshapeOp(Operation *op) {
  Datum result = gather(op->getOperand(0))[0];
  Shape old = std::exchange(result.shape, {}), oldStrides = std::exchange(result.strides, {});
  bool expands = op->hasAttr("static_output_shape");
  if (expands)
    result.shape = mixed(integers(op, "static_output_shape"), op->getOperands().drop_front());
  Shape fine = expands ? result.shape : old;
  size_t first = 0;
  for (auto [axis, group] : llvm::enumerate(op->getAttrOfType<ArrayAttr>("reassociation"))) {
    size_t count = cast<ArrayAttr>(group).size();
    Index sizes = Index(fine).slice(first, count);
    std::optional<int64_t> total = countElements(sizes);
    if (!require(total && (!expands || total == old[axis]), "changes the number of elements"))
      return Data();
    if (!expands)
      result.shape.push_back(*total);
    if (result.buffer && expands)
      for (int64_t stride : stridesOf(sizes))
        result.strides.push_back(stride * oldStrides[axis]);
    if (result.buffer && !expands) {
      size_t inner = count - 1;
      while (inner > 0 && sizes[inner] == 1)
        --inner;
      int64_t unit = result.strides.emplace_back(oldStrides[first + inner]);
      for (auto [part, stride] : llvm::enumerate(stridesOf(sizes)))
        require(sizes[part] == 1 || total == 0 || oldStrides[first + part] == stride * unit,
                "joins axes that are not contiguous");
    }
    first += count;
  }
  require(countElements(old) == countElements(result.shape), "changes the number of elements");
  if (result.buffer)
    result.strides.resize(result.shape.size(), 1);
  return Data{result};
}

Meaning::Given Meaning::shapeOp(Operation *op, StringRef name) {
  if (op->getNumOperands() == 0 || op->getNumResults() == 0)
    return std::nullopt;
  if (isa<OffsetSizeAndStrideOpInterface>(op))
    return sliceOp(op, name);
  if (name.ends_with("collapse_shape") || name.ends_with("expand_shape"))
    return reshapeOp(op);
  const Datum &source = values[op->getOperand(0)];
  Type type = op->getResult(0).getType();
  if (name.ends_with(".rank"))
    return Data{scalar(indexLane(int64_t(source.shape.size())))};
  if (name.ends_with(".dim")) {
    uint64_t axis = numbers(op->getOperand(1))[0];
    if (!require(axis < source.shape.size(), "asks for an axis that does not exist"))
      return Data();
    return Data{scalar(indexLane(source.shape[axis]))};
  }
  Datum result = gather(op->getOperand(0))[0];
  if (name.ends_with(".cast"))
    return Data{result};
  if (name.ends_with(".reshape")) {
    Datum sizes = contents(values[op->getOperand(1)]);
    result.shape = llvm::map_to_vector<4>(sizes, [&](Lane size) { return number(size); });
    if (require(countElements(result.shape) == countElements(source.shape),
                "changes the number of elements"))
      result.strides = stridesOf(result.shape);
    return Data{result};
  }
  if (auto transpose = dyn_cast<memref::TransposeOp>(op)) {
    result.shape = applyPermutationMap(transpose.getPermutation(), Index(source.shape));
    result.strides = applyPermutationMap(transpose.getPermutation(), Index(source.strides));
    return Data{result};
  }
  if (name == "memref.extract_strided_metadata") {
    Data parts = {Datum{{}, {}, source.buffer, 0, {}, source.width},
                  scalar(indexLane(source.offset))};
    for (int64_t item : llvm::concat<const int64_t>(source.shape, source.strides))
      parts.push_back(scalar(indexLane(item)));
    return parts;
  }
  // A view shows the same bits as other elements. Those of i1 and tf32 are padded.
  unsigned width = *widthOf(type);
  if (name != "memref.view" || width == 1 || width == 19 || source.buffer->width == 1)
    return std::nullopt;
  int64_t start = (source.offset + numbers(op->getOperand(1))[0]) * 8;
  Shape shape = mixed(shapeOf(type), op->getOperands().drop_front(2));
  if (start % width != 0)
    return std::nullopt;
  return Data{Datum{{}, shape, source.buffer, start / width, stridesOf(shape), width}};
}

Meaning::Given Meaning::tensorOp(Operation *op, StringRef name) {
  if (op->getNumResults() != 1)
    return std::nullopt;
  OperandRange operands = op->getOperands();
  Type type = op->getResult(0).getType();
  if (name == "tensor.empty")
    return Data{unset(mixed(shapeOf(type), operands), type)};
  if (name == "tensor.splat")
    return Data{filled(mixed(shapeOf(type), operands.drop_front()), values[operands[0]][0])};
  if (name == "tensor.from_elements")
    return Data{Datum{llvm::map_to_vector<1>(operands, [&](Value v) { return values[v][0]; }),
                      Shape(shapeOf(type))}};
  if (name == "tensor.extract")
    return memoryOp(op, "memref.load");
  if (name == "tensor.insert") {
    Datum result = gather(operands[1])[0];
    store(result, locate(result, words(operands.drop_front(2))), values[operands[0]][0]);
    return Data{result};
  }
  auto fromBody = [&](Index index) {
    return yielded(op->getRegion(0),
                   llvm::map_to_vector(index, [&](int64_t i) { return indexLane(i); }));
  };
  if (name == "tensor.generate")
    return Data{generate(mixed(shapeOf(type), operands), fromBody)};
  if (auto pad = dyn_cast<tensor::PadOp>(op)) {
    const Datum &source = values[operands[0]];
    Shape low = mixed(pad.getStaticLow(), pad.getLow()),
          shape = mixed(pad.getStaticHigh(), pad.getHigh());
    for (auto [size, before, inner] : llvm::zip(shape, low, source.shape)) {
      require(size >= 0 && before >= 0, "pads by a negative amount");
      size += before + inner;
    }
    return Data{generate(shape, [&](Index index) {
      Shape from(index);
      for (auto [step, before, size] : llvm::zip(from, low, source.shape))
        if (step -= before; step < 0 || step >= size)
          return fromBody(index);
      return source[positionOf(from, source.shape)];
    })};
  }
  if (auto concat = dyn_cast<tensor::ConcatOp>(op)) {
    Data parts = gather(operands);
    uint64_t axis = concat.getDim();
    Shape shape = parts[0].shape;
    int64_t total = 0;
    for (const Datum &part : parts) {
      total += shape[axis] = part.shape[axis];
      require(part.shape == shape, "has unequal sizes");
    }
    shape[axis] = total;
    return Data{generate(shape, [&](Index index) {
      Shape from(index);
      const Datum *part = parts.begin();
      for (; from[axis] >= part->shape[axis]; ++part)
        from[axis] -= part->shape[axis];
      return (*part)[positionOf(from, part->shape)];
    })};
  }
  if (name != "tensor.gather" && name != "tensor.scatter")
    return shapeOp(op, name);

  bool scatters = name == "tensor.scatter";
  Datum whole = values[operands[scatters]];
  const Datum &places = values[operands.back()];
  Shape axes = integers(op, scatters ? "scatter_dims" : "gather_dims");
  size_t outer = places.shape.size() - 1;
  Shape shape(Index(places.shape).drop_back()), inner = whole.shape;
  for (int64_t axis : axes)
    inner[axis] = 1;
  bool keepsAxes =
      shapeOf((scatters ? operands[0] : op->getResult(0)).getType()).size() == outer + inner.size();
  llvm::append_range(shape, inner);
  if (scatters &&
      !require(countElements(shape) == int64_t(values[operands[0]].size()), "has unequal sizes"))
    return Data();
  Datum moved = generate(shape, [&](Index index) {
    Words place = llvm::map_to_vector<4>(index.drop_front(outer),
                                         [&](int64_t i) { return indexLane(i).bits; });
    for (auto [number, axis] : llvm::enumerate(axes))
      place[axis] =
          word(places[positionOf(index.take_front(outer), places.shape) * axes.size() + number])
              .signExtend(64);
    if (scatters)
      store(whole, locate(whole, place), values[operands[0]][positionOf(index, shape)]);
    return load(whole, locate(whole, place), type);
  });
  for (int64_t axis : llvm::reverse(keepsAxes ? Index() : Index(axes)))
    moved.shape.erase(moved.shape.begin() + outer + axis);
  return Data{scatters ? whole : moved};
}
