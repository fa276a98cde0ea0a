// Loads and stores, with their checks, and the ops that make and free buffers.
#include "verify/Meaning.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// An address that depends on data is a choice among all the cells, so they must be few.
constexpr int64_t mostChoices = 512;

/// How many elements lie in a value, or in all of a memref's buffer.
static int64_t extentOf(const Datum &datum) {
  return int64_t(datum.buffer ? datum.buffer->cells.size() * datum.buffer->width / datum.width
                              : datum.size());
}

Datum Meaning::allocate(Datum contents, Type type) {
  unsigned width = *widthOf(type);
  // A buffer is whole bytes.
  while (width > 1 && width < 8 && contents.size() * width % 8 != 0)
    contents.push_back({circuit.constant(width, 0), circuit.truth(false)});
  auto buffer = std::make_shared<Buffer>(Buffer{contents, width, buffers++});
  return {{}, contents.shape, buffer, 0, stridesOf(contents.shape), width};
}

int64_t Meaning::locate(const Datum &from, Index index) {
  int64_t position = from.offset;
  for (size_t axis = 0; axis < index.size(); ++axis) {
    if (index[axis] < 0 || index[axis] >= from.shape[axis])
      require(false, "is out of bounds: index " + Twine(index[axis]) + " of axis " + Twine(axis) +
                         ", whose size is " + Twine(from.shape[axis]));
    position = from.buffer ? position + index[axis] * from.strides[axis]
                           : position * from.shape[axis] + index[axis];
  }
  return position;
}

Word Meaning::locate(const Datum &from, ArrayRef<Word> index, bool checks) {
  Word position = circuit.constant(64, from.offset);
  for (auto [axis, step] : llvm::enumerate(index)) {
    Word size = step.like(from.shape[axis]);
    if (checks)
      forbid(~below(step, size), "is out of bounds: index " + Twine(int64_t(step.value)) +
                                     " of axis " + Twine(axis) + ", whose size is " +
                                     Twine(size.value));
    position =
        from.buffer ? position + step * step.like(from.strides[axis]) : position * size + step;
  }
  return position;
}

Lane *Meaning::cell(const Datum &view, int64_t position, bool writes) {
  Buffer &buffer = *view.buffer;
  require(!buffer.isFreed, "uses a buffer that has been freed");
  require(!writes || !buffer.isConstant, "writes to a constant");
  for (Team &team : teams) {
    if (buffer.serial >= team.firstPrivate || !path.isKnown())
      continue;
    Team::Use &use =
        team.uses.try_emplace({buffer.serial, position}, Team::Use{team.task, false, false, true})
            .first->second;
    use = {use.task, use.isWritten || writes, use.isShared || use.task != team.task,
           use.isAtomic && isAtomic};
    require(!use.isWritten || !use.isShared || use.isAtomic,
            "races with another iteration of a parallel loop");
  }
  return &buffer.cells[position];
}

Lane Meaning::load(const Datum &from, int64_t position) {
  if (!require(position >= 0 && position < extentOf(from), "reads outside its buffer"))
    return indexLane(0);
  Lane lane;
  if (!from.buffer) {
    lane = from[position];
  } else if (unsigned width = from.buffer->width; width == from.width) {
    lane = *cell(from, position, false);
  } else if (width > from.width) {
    int64_t parts = width / from.width;
    lane = recut(*cell(from, position / parts, false), from.width)[position % parts];
  } else {
    Lanes parts;
    for (int64_t count = from.width / width, part = 0; part < count; ++part)
      parts.push_back(*cell(from, position * count + part, false));
    // Beside cells that are set, an unset one is only bits.
    if (!llvm::all_of(parts, [](Lane part) { return part.isUnset; }))
      for (Lane &part : parts)
        part = part.isUnset ? Lane{~part.bits, circuit.truth(false)} : part;
    lane = recut(parts, from.width)[0];
  }
  if (lane.isUnset && !firstUnset)
    firstUnset = current;
  return lane;
}

void Meaning::store(Datum &to, int64_t position, Lane lane) {
  if (!require(position >= 0 && position < extentOf(to), "writes outside its buffer"))
    return;
  auto put = [&](Lane *place, Lane value) { *place = pick(path, value, *place); };
  if (!to.buffer) {
    put(&to[position], lane);
  } else if (unsigned width = to.buffer->width; width == to.width) {
    put(cell(to, position, true), lane);
  } else if (width < to.width) {
    for (Lanes parts = recut(lane, width); auto [index, part] : llvm::enumerate(parts))
      put(cell(to, int64_t(position * parts.size() + index), true), part);
  } else {
    stop(End::Unknown, "writes a part of an element");
  }
}

Lane Meaning::load(const Datum &from, Word position, Type type) {
  Lane lane = poison(type);
  int64_t extent = extentOf(from);
  forbid(~below(position, position.like(extent)), "reads outside its buffer");
  if (position.isKnown() && position.value < uint64_t(extent) && isRunning())
    lane = load(from, int64_t(position.value));
  if (!position.isKnown() && spend(extent > mostChoices ? fuel + 1 : extent))
    for (int64_t place = 0; place < extent && isRunning(); ++place)
      under(equal(position, place), [&] {
        Lane entry = load(from, place);
        lane = place == 0 || !isRunning() ? entry : pick(equal(position, place), entry, lane);
      });
  return isRunning() ? lane : poison(type);
}

void Meaning::store(Datum &to, Word position, Lane lane) {
  int64_t extent = extentOf(to);
  forbid(~below(position, position.like(extent)), "writes outside its buffer");
  if (position.isKnown() && position.value < uint64_t(extent))
    store(to, int64_t(position.value), lane);
  if (!position.isKnown() && spend(extent > mostChoices ? fuel + 1 : extent))
    for (int64_t place = 0; place < extent; ++place)
      under(equal(position, place), [&] { store(to, place, lane); });
}

Datum Meaning::contents(const Datum &from) {
  return from.buffer ? generate(from.shape, [&](Index index) { return at(from, index); }) : from;
}

void Meaning::copy(const Datum &from, Datum &to) {
  llvm::SaveAndRestore unchanged(firstUnset);
  Datum source = contents(from);
  if (require(from.shape == to.shape, "has unequal sizes"))
    forEach(to.shape, [&](Index index) { store(to, locate(to, index), at(source, index)); });
}

Meaning::Given Meaning::atomicOp(Operation *op) {
  auto simple = dyn_cast<memref::AtomicRMWOp>(op);
  OperandRange operands = op->getOperands().drop_front(simple != nullptr);
  Datum &memory = values[operands[0]];
  Type type = op->getResult(0).getType();
  // A thread that claims work from a counter could have been any other.
  if (op->getParentOp()->getName().getStringRef() == "scf.while" && !teams.empty() &&
      op->getParentOp()->getParentOp()->getName().getStringRef() == "omp.parallel")
    ++teams.back().task;
  llvm::SaveAndRestore atomic(isAtomic, true);
  Word position = locate(memory, words(operands.drop_front()));
  Lane old = load(memory, position, type), next;
  if (!simple)
    next = yielded(op->getRegion(0), old);
  else if (next = values[simple.getValue()][0]; simple.getKind() != arith::AtomicRMWKind::assign)
    next = combine(stringifyEnum(simple.getKind()), old, next, type);
  if (isRunning())
    store(memory, position, next);
  return Data{scalar(old)};
}

Meaning::Given Meaning::memoryOp(Operation *op, StringRef name) {
  OperandRange operands = op->getOperands();
  Type type = op->getNumResults() ? op->getResult(0).getType() : nullptr;
  if (name == "memref.load") {
    const Datum &from = values[operands[0]];
    return Data{scalar(load(from, locate(from, words(operands.drop_front())), type))};
  }
  if (name == "memref.store") {
    Datum &to = values[operands[1]];
    return store(to, locate(to, words(operands.drop_front(2))), values[operands[0]][0]), Data();
  }
  if (name.ends_with("atomic_rmw"))
    return atomicOp(op);
  if (name == "memref.alloc" || name == "memref.alloca") {
    if (!cast<MemRefType>(type).getLayout().isIdentity())
      return std::nullopt;
    Datum made = allocate(unset(mixed(shapeOf(type), operands), type), type);
    made.buffer->isOnHeap = name == "memref.alloc";
    return Data{made};
  }
  if (name == "memref.dealloc") {
    Buffer &buffer = *values[operands[0]].buffer;
    require(buffer.isOnHeap && !buffer.isFreed,
            "frees what was not allocated, or is freed already");
    if (!path.isKnown())
      stop(End::Unknown, "frees in a branch that depends on data");
    return buffer.isFreed = true, Data();
  }
  if (auto get = dyn_cast<memref::GetGlobalOp>(op)) {
    auto global = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(op, get.getNameAttr());
    if (global && !globals.contains(global) && !global.isExternal()) {
      std::optional<Datum> first = global.isUninitialized()
                                       ? unset(shapeOf(type), type)
                                       : constant(global.getInitialValueAttr(), type);
      if (first)
        (globals[global] = allocate(*first, type)).buffer->isConstant = global.getConstant();
    }
    return globals.contains(global) ? Given(Data{globals[global]}) : std::nullopt;
  }
  if (name == "memref.copy")
    return copy(values[operands[0]], values[operands[1]]), Data();
  if (name == "memref.prefetch" || name == "bufferization.dealloc_tensor")
    return Data();
  if (name == "memref.alloca_scope")
    return enter(op->getRegion(0));
  if (name == "memref.assume_alignment" || name == "memref.distinct_objects")
    return gather(operands);
  if (name == "memref.extract_aligned_pointer_as_index")
    return Data{scalar(indexLane(int64_t(values[operands[0]].buffer->serial + 1) << 32))};

  if (name == "bufferization.alloc_tensor") {
    auto sizes = llvm::filter_to_vector(operands, [](Value v) { return v.getType().isIndex(); });
    return sizes.size() == operands.size() ? Data{unset(mixed(shapeOf(type), sizes), type)}
                                           : gather(operands.take_front());
  }
  if (name == "bufferization.to_tensor") {
    llvm::SaveAndRestore unchanged(firstUnset);
    return Data{contents(values[operands[0]])};
  }
  if (name == "bufferization.to_buffer" || name == "bufferization.clone") {
    Datum made = allocate(contents(values[operands[0]]), type);
    return made.buffer->isOnHeap = name.ends_with("clone"), Data{made};
  }
  if (name == "bufferization.materialize_in_destination") {
    Datum to = values[operands[1]];
    return copy(values[operands[0]], to), type ? Data{to} : Data();
  }
  return shapeOp(op, name);
}
