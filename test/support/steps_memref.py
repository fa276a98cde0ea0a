"""A step of random programs that changes a memref argument through subviews, which may overlap.

Parallel loops and copies get views that are the same or apart, since others would be races.
"""

from functools import partial

import numpy as np

from . import expressions as e
from .arithmetic import Function
from .steps_control import loop
from .steps_linalg import update
from .writer import INDEX, Axis, Step, Type, Value, Writer, declared, listed, literal, names


def _view(w: Writer, buffer: Value, start: int, size: int | None, stride: int = 1) -> Value:
    """Without a size, one element as a memref of rank 0."""
    at = w.size(Axis(start, w.chance(0.3)))
    shape = () if size is None else (Axis(size, buffer.type.dynamic),)
    layout = f", strided<{[stride] * len(shape)}, offset: {'?' if '%' in at.name else start}>"
    type_, count = (
        Type(buffer.element, shape, "memref", layout),
        w.size(shape[0]) if shape else literal(1),
    )
    text = f"memref.subview {buffer}[{at}] [{count}] [{stride}] : {buffer.type} to {type_}"
    return w.emit(
        type_, text, lambda array: array[start::stride][: count.data].reshape(type_.sizes), buffer
    )


def _load(w: Writer, view: Value, *at: Value) -> Value:
    text = f"memref.load {view}[{names(at)}] : {view.type}"
    return w.emit(Type(view.element), text, lambda array, *where: array[where], view, *at)


def _store(w: Writer, x: Value, view: Value, at: Value) -> None:
    text = f"memref.store {x}, {view}[{at}] : {view.type}"
    w.emit_many([], text, lambda array, i, value: np.put(array, i, value), view, at, x)


def _recurrence(w: Writer, buffer: Value) -> None:
    """A loop in which an iteration may read what an earlier one wrote."""
    size = buffer.sizes[0] - 3
    source, target = (_view(w, buffer, w.random.randint(0, 3), size) for _ in "st")
    bounds = [w.constant(INDEX, 0), w.dim(source, 0), w.constant(INDEX, 1)]
    i = w.value(INDEX)
    with w.block(i) as body:
        if w.chance(0.4):
            j = e.binary(w, "add", i, bounds[2])
            _store(w, e.accumulate(w, _load(w, buffer, i), _load(w, buffer, j)), buffer, j)
        else:
            _store(w, e.accumulate(w, _load(w, source, i), _load(w, target, i)), target, i)
    loop(w, bounds, [], body)


def _linalg(w: Writer, source: Value, target: Value) -> None:
    """Folds each element of `source` into its counterpart, or into a target of rank 0."""
    x, old = w.value(Type(source.element)), w.value(Type(source.element))
    with w.block(x, old) as body:
        body.end("linalg.yield", [e.accumulate(w, old, x)])

    def compute(read: np.ndarray, written: np.ndarray) -> None:
        for i in range(len(read)):
            at = (i,) * written.ndim
            (written[at],) = body(read[i], written[at])

    operands = f"ins({listed([source])}) outs({listed([target])})"
    if target.shape:
        maps = ", ".join(["affine_map<(i) -> (i)>"] * 2)
        body.lines.insert(0, f"^bb0({declared([x, old])}):")
        text = (
            f'linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel"]}} {operands}'
        )
    else:
        text = f"linalg.reduce {operands} dimensions = [0] ({declared([x, old])})"
    w.emit_many([], f"{text} {body}", compute, source, target)


def _reduce_into_itself(w: Writer, buffer: Value) -> None:
    _linalg(w, buffer, _view(w, buffer, w.random.randrange(buffer.sizes[0]), None))


def _halves(w: Writer, buffer: Value, copy: bool = False) -> None:
    """From one half to the other, or between the even and the odd elements."""
    half = buffer.sizes[0] // 2
    other, stride = w.random.choice([(half, 1), (1, 2)])
    source, target = (_view(w, buffer, at, half, stride) for at in w.random.sample([0, other], 2))
    if copy:
        text = f"memref.copy {source}, {target} : {source.type} to {target.type}"
        w.emit_many([], text, np.copyto, target, source)
    else:
        _linalg(w, target if w.chance(0.2) else source, target)


def buffer_ops(w: Writer, x: Value) -> Value | None:
    """Stores an element of `x`, changes the memref, and mixes one of its elements into `x`."""
    if w.depth > 1:  # it might be in a parallel loop
        return None
    earlier = [value for value in w.arguments if value.type.kind == "memref"]
    axis = Axis(w.random.choice([4, 9, 16, 33, 64, 65, 130]), w.chance(0.3))
    buffer = earlier[0] if earlier else w.argument(Type(e.wide_element(w, x), (axis,), "memref"))
    last = buffer.sizes[0] - 1
    _store(w, e.convert(w, e.any_element(w, x), buffer.element), buffer, e.offset(w, last))
    for _ in range(w.random.randint(1, 2)):
        changes: list[Function] = [_recurrence, _recurrence, _reduce_into_itself, _halves]
        changes.append(partial(_halves, copy=True))
        w.random.choice(changes)(w, buffer)
    return update(w, x, x, _load(w, buffer, e.offset(w, last)), reads=False)


STEPS: list[Step] = [buffer_ops] * 3
