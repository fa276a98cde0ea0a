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

/// Bits moved up, or down, into a word of another width.
static Word moved(Word bits, int64_t distance, unsigned width) {
  Word wide = distance < 0 ? (bits >> bits.like(-distance)).resize(width) : bits.resize(width);
  return distance > 0 ? wide << wide.like(distance) : wide;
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
  } else {
    // The buffer is one stream of bits.
    int64_t start = position * from.width;
    lane = {circuit.constant(from.width, 0), circuit.truth(false), true};
    for (int64_t place = start / width; place * width < start + from.width; ++place) {
      Lane part = *cell(from, place, false);
      // Beside cells that are set, an unset one is only bits.
      Word bits = part.isUnset ? ~part.bits : part.bits;
      lane = {lane.bits | moved(bits, place * width - start, from.width),
              part.isUnset ? lane.poison : lane.poison | part.poison, lane.isUnset && part.isUnset};
    }
    if (lane.isUnset)
      lane = {lane.bits.like(0), circuit.truth(true), true};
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
  } else {
    int64_t start = position * to.width;
    for (int64_t place = start / width; place * width < start + to.width; ++place) {
      Lane *old = cell(to, place, true);
      Word kept = ~moved(lane.bits.like(-1), start - place * width, width);
      Word bits = moved(lane.bits, start - place * width, width);
      put(old, kept.is(0) ? Lane{bits, lane.poison, lane.isUnset}
                          : Lane{bits | (kept & (old->isUnset ? ~old->bits : old->bits)),
                                 old->isUnset ? lane.poison : lane.poison | old->poison});
    }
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
    Word first = locate(from, words(operands.drop_front()));
    int64_t next = 0;
    return Data{generate(shapeOf(type),
                         [&](Index) { return load(from, first + first.like(next++), type); })};
  }
  if (name == "memref.store") {
    Datum &to = values[operands[1]];
    Word first = locate(to, words(operands.drop_front(2)));
    for (auto [next, lane] : llvm::enumerate(values[operands[0]]))
      store(to, first + first.like(next), lane);
    return Data();
  }
  if (name.ends_with("atomic_rmw"))
    return atomicOp(op);
  if (name == "memref.alloc" || name == "memref.alloca") {
    if (!cast<MemRefType>(type).getLayout().isIdentity())
      return std::nullopt;
    // An element that is a vector takes a cell for each lane.
    Type element = cast<MemRefType>(type).getElementType();
    Shape shape = mixed(shapeOf(type), operands), all = shape;
    llvm::append_range(all, shapeOf(element));
    Datum made = allocate(unset(all, element), element);
    made.shape = shape;
    made.strides.truncate(shape.size());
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
  if (auto view = dyn_cast_or_null<MemRefType>(type);
      view && name == "builtin.unrealized_conversion_cast") {
    Datum other = operands.size() == 1 ? values[operands[0]] : Datum();
    // The elements of i1 and tf32 are padded.
    auto isPadded = [](unsigned width) { return width == 1 || width == 19; };
    unsigned old = std::exchange(other.width, *widthOf(type));
    if (!other.buffer || view.getRank() != int64_t(other.shape.size()) ||
        (old != other.width &&
         (view.getRank() > 0 || other.offset != 0 || isPadded(old) || isPadded(other.width))))
      return std::nullopt;
    return Data{other};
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
