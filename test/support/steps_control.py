"""Steps of random programs that hold other steps: scf.for, while, if and forall.

What a region yields is written into the tensor that it replaces, so no size depends on data.
"""

import numpy as np

from . import expressions as e
from .steps_layout import Slice
from .steps_linalg import update
from .writer import INDEX, Axis, Block, Step, Type, Value, Writer, declared, literal, tensor, types

_DEEPEST = 2
_I32 = Type("i32")


def _next(w: Writer, x: Value, *scalars: Value) -> Value:
    """A step, whose result is brought back to the type of `x`."""
    y = w.step(x)
    if y.type == x.type and not x.type.dynamic and not scalars:
        return y
    return update(w, x, y, *scalars, reads=y.sizes != x.sizes or w.chance(0.5))


def _bound(parameters: list[Value], inits: list[Value]) -> str:
    return ", ".join(f"{a} = {b}" for a, b in zip(parameters, inits, strict=True))


def loop(w: Writer, bounds: list[Value], inits: list[Value], body: Block) -> list[Value]:
    """An scf.for. `body` takes the counter, and then the carried values."""
    counter, *carried = body.parameters

    def compute(low: int, high: int, step: int, *arrays: np.ndarray) -> list[np.ndarray]:
        state = list(arrays)
        for i in np.arange(low, high, step):
            state = body(np.asarray(i), *state)
        return state

    text = f"scf.for {counter} = {bounds[0]} to {bounds[1]} step {bounds[2]}"
    if inits:
        text += f" iter_args({_bound(carried, inits)}) -> ({types(inits)})"
    results = [x.type for x in inits]
    return w.emit_many(results, f"{text} {body}{w.stray()}", compute, *bounds, *inits)


def _branch(w: Writer, test: Value, then: Block, otherwise: Block) -> list[Value]:
    text = f"scf.if {test} -> ({types(then.yielded)}) {then} else {otherwise}"
    results = [x.type for x in then.yielded]
    return w.emit_many(results, text, lambda taken: then() if taken else otherwise(), test)


def for_loop(w: Writer, x: Value) -> Value | None:
    """Carries one tensor or two, which may start alike and may trade places."""
    if w.depth > _DEEPEST:
        return None
    low, step = w.random.randint(0, 2), w.random.randint(1, 2)
    bounds = [w.index(n) for n in (low, low + w.random.choice([0, 1, 2, 3, 4, 5]), step)]
    inits = [x]
    if w.chance(0.35):
        inits.append(x if x.type.dynamic else w.like(x.type))
    counter, *carried = [w.value(INDEX)] + [w.value(x.type) for _ in inits]
    with w.block(counter, *carried) as body:
        w.visible += [counter, *carried]
        yielded = [_next(w, carried[0], *[counter] * w.chance(0.4))]
        yielded += [w.random.choice(carried) for _ in inits[1:]]
        body.end("scf.yield", w.random.sample(yielded, len(yielded)))
    result, *others = loop(w, bounds, inits, body)
    w.visible += others
    return result


def while_loop(w: Writer, x: Value) -> Value | None:
    """Counts up to a limit from data. The count is forwarded twice, and the tensor may be."""
    if w.depth > _DEEPEST:
        return None
    step = w.random.choice([3, 7])
    data = e.convert(w, e.any_element(w, x), "i32")
    limit = e.binary(w, "remui", data, w.constant(_I32, 4 * step))
    inits = [w.argument(_I32, w.random.randint(-3, 1)), w.constant(_I32), x]
    state = at, total, carried = [w.value(init.type) for init in inits]
    with w.block(*state) as before:
        more = e.compare(w, "slt", at, limit)
        if w.chance(0.7):
            with w.block() as then:
                then.end("scf.yield", [e.binary(w, "add", at, w.constant(_I32, step))])
            with w.block() as otherwise:
                otherwise.end("scf.yield", [w.constant(_I32, 1000)])
            (moved,) = _branch(w, more, then, otherwise)
        else:
            moved = e.binary(w, "add", at, w.constant(_I32, step))
        forwarded = [moved, moved, total] + [carried] * w.random.randint(1, 2)
        before.end(f"scf.condition({more})", forwarded)
    parameters = place, term, total, *tensors = [w.value(value.type) for value in forwarded]
    with w.block(*parameters) as after:
        after.lines.append(f"^bb0({declared(parameters)}):")
        w.visible += parameters
        after.end("scf.yield", [place, e.binary(w, "add", total, term), _next(w, tensors[-1])])

    def compute(*arrays: np.ndarray) -> list[np.ndarray]:
        passed = before(*arrays)
        while more.data:
            passed = before(*after(*passed))
        return passed

    text = f"scf.while ({_bound(state, inits)}) : ({types(inits)}) -> ({types(forwarded)})"
    text += f" {before} do {after}{w.stray('attributes ')}"
    results = w.emit_many([value.type for value in forwarded], text, compute, *inits)
    w.visible += results
    return update(w, results[3], results[-1], results[2], reads=False)


def if_else(w: Writer, x: Value) -> Value | None:
    if w.depth > _DEEPEST:
        return None
    data = e.convert(w, e.any_element(w, x), e.wide_element(w, x))
    test = e.any_test(w, data, w.constant(data.type))
    with w.block() as then:
        then.end("scf.yield", [_next(w, x)])
    with w.block() as otherwise:
        otherwise.end("scf.yield", [x if w.chance(0.3) else _next(w, x)])
    return _branch(w, test, then, otherwise)[0]


def tiles(w: Writer, x: Value) -> Value | None:
    """An scf.forall, or else an scf.for, that writes each tile along one axis."""
    if w.depth > _DEEPEST or not x.shape or Axis(0) in x.shape:
        return None
    i = w.random.randrange(len(x.shape))
    length = x.sizes[i]
    tile = w.random.choice([n for n in range(1, length + 2) if length <= 8 * n])
    even = [n for n in range(1, length + 1) if length % n == 0 and length <= 8 * n]
    tile = w.random.choice(even) if even and w.chance(0.7) else tile
    ragged, parallel, reads = length % tile != 0, w.chance(0.75), w.chance(0.5)
    type_ = x.type.of(e.wide_element(w, x))
    init = w.start(type_) if reads else w.overwritten(type_)
    count = w.size(Axis(-(-length // tile), x.shape[i].dynamic or not parallel))
    shape = [*x.shape[:i], Axis(tile, ragged), *x.shape[i + 1 :]]
    counter, shared = w.value(INDEX), w.value(type_)
    with w.block(counter, shared) as body:
        w.visible.append(counter)
        offsets, sizes = [literal(0) for _ in shape], [*map(w.size, shape)]
        text = f"affine.apply affine_map<(i) -> (i * {tile})>({counter})"
        offsets[i] = w.emit(INDEX, text, lambda n: n * tile, counter)
        if ragged:
            text = f"affine.min affine_map<(i)[n] -> ({tile}, n - i)>({offsets[i]})[{w.dim(x, i)}]"
            sizes[i] = w.emit(INDEX, text, lambda at: np.minimum(tile, length - at), offsets[i])
        where = Slice(tensor(shape, x.element), offsets, sizes, [literal(1) for _ in shape])
        part, target = where.extract(w, x), where.extract(w, w.random.choice([shared, init]))
        # Other steps take each size to be the same in every iteration.
        if not ragged and w.chance(0.5):
            part = w.step(part)
        part = update(w, target, part, *[counter] * w.chance(0.3), reads=reads)
        if parallel:
            insert = f"tensor.parallel_insert_slice {part} into {shared}{where}"
            body.lines.append(f"scf.forall.in_parallel {{ {insert} : {part.type} into {type_} }}")
        else:
            body.end("scf.yield", [where.insert(w, part, shared)])
    if not parallel:
        return loop(w, [w.constant(INDEX, 0), count, w.constant(INDEX, 1)], [init], body)[0]

    def compute(trips: int, array: np.ndarray) -> np.ndarray:
        for n in np.arange(trips):
            body(np.asarray(n), array)
            array = where.written(part.data, array)
        return array

    text = f"scf.forall ({counter}) in ({count}) shared_outs({shared} = {init}) -> ({type_})"
    return w.emit(type_, f"{text} {body}{w.stray()}", compute, count, init)


STEPS: list[Step] = [for_loop, if_else, tiles, while_loop] * 2
STEPS += [tiles]
