"""Steps of random programs that move data: casts, reshapes, slices, concatenations and pads."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from .expressions import offset
from .writer import (
    INDEX,
    MOST_ITERATIONS,
    Axis,
    Shape,
    Step,
    Type,
    Value,
    Writer,
    declared,
    literal,
    names,
    tensor,
    types,
)


def cast(w: Writer, x: Value) -> Value | None:
    type_ = tensor([Axis(size, w.chance(0.5)) for size in x.sizes], x.element)
    return None if type_ == x.type else w.cast(x, type_)


def cut(w: Writer, axis: Axis) -> Shape:
    """Two axes that collapse to `axis`."""
    outer = w.random.choice([n for n in range(1, (axis.size or 3) + 1) if axis.size % n == 0])
    sizes = w.random.sample([outer, axis.size // outer], 2)
    dynamic = w.random.choice([(True, True), (True, True), (True, False), (False, True)])
    return tuple(Axis(n, axis.dynamic and d) for n, d in zip(sizes, dynamic, strict=True))


def _groups(rank: int, first: int, count: int) -> list[list[int]]:
    """Of `rank` axes, `count` form one group and the others are alone."""
    alone = [[i] for i in range(rank)]
    return [*alone[:first], list(range(first, first + count)), *alone[first + count :]]


def collapse(w: Writer, x: Value, first: int, count: int) -> Value:
    group = tensor(x.shape[first : first + count], x.element)
    merged = Axis(math.prod(group.sizes), group.dynamic)
    type_ = tensor([*x.shape[:first], merged, *x.shape[first + count :]], x.element)
    groups = _groups(len(x.shape), first, count)
    text = f"tensor.collapse_shape {x} {groups} : {x.type} into {type_}"
    return w.emit(type_, text, lambda array: array.reshape(type_.sizes), x)


def expand(w: Writer, x: Value, axis: int, parts: Shape) -> Value:
    type_ = tensor(x.shape[:axis] + parts + x.shape[axis + 1 :], x.element)
    groups, sizes = _groups(len(type_.shape), axis, len(parts)), names([*map(w.size, type_.shape)])
    text = f"tensor.expand_shape {x} {groups} output_shape [{sizes}] : {x.type} into {type_}"
    return w.emit(type_, text, lambda array: array.reshape(type_.sizes), x)


def reshape(w: Writer, x: Value) -> Value | None:
    """A collapse, an expansion, or one and then the other."""
    if not x.shape:
        return None
    if len(x.shape) > 1 and w.chance(0.3 * len(x.shape)):
        count = w.random.randint(2, len(x.shape))
        x = collapse(w, x, w.random.randint(0, len(x.shape) - count), count)
        if w.chance(0.6):
            return x
    axis = w.random.randrange(len(x.shape))
    parts = cut(w, x.shape[axis])
    if len(x.shape) < 3 and w.chance(0.25):
        parts = parts[:1] + cut(w, parts[1])
    return expand(w, x, axis, parts)


@dataclass
class Slice:
    type: Type
    offsets: list[Value]
    sizes: list[Value]
    strides: list[Value]
    dropped: int | None = None  # an axis of size 1 that `type` lacks

    def __str__(self) -> str:
        return f"[{names(self.offsets)}] [{names(self.sizes)}] [{names(self.strides)}]"

    def view(self, array: np.ndarray) -> np.ndarray:
        ranges = zip(self.offsets, self.sizes, self.strides, strict=True)
        where: list[Any] = [slice(o.data, o.data + n.data * s.data, s.data) for o, n, s in ranges]
        part = array[(*where, ...)]
        assert part.shape == tuple(n.data for n in self.sizes), "a slice is out of bounds"
        return part if self.dropped is None else part.squeeze(self.dropped)

    def written(self, part: np.ndarray, array: np.ndarray) -> np.ndarray:
        array = array.copy()
        self.view(array)[...] = part
        return array

    def extract(self, w: Writer, x: Value) -> Value:
        type_ = self.type.of(x.element)
        return w.emit(type_, f"tensor.extract_slice {x}{self} : {x.type} to {type_}", self.view, x)

    def insert(self, w: Writer, part: Value, x: Value) -> Value:
        text = f"tensor.insert_slice {part} into {x}{self} : {part.type} into {x.type}"
        return w.emit(x.type, text, self.written, part, x)


def _any_slice(w: Writer, x: Value) -> Slice:
    shape, offsets, strides = [], [], []
    dropped = w.random.randrange(len(x.shape)) if 0 not in x.sizes and w.chance(0.3) else None
    for i, axis in enumerate(x.shape):
        stride = w.random.choice([1, 1, 1, 2, 3])
        most = len(range(0, axis.size, stride))
        size = w.random.choice([most, w.random.randint(min(most, 1), most)])
        if i == dropped:
            shape.append(Axis(1))
        else:
            dynamic = w.chance(0.7 if axis.dynamic else 0.2)
            shape.append(Axis(0 if dynamic and w.chance(0.05) else size, dynamic))
        room = max(0, axis.size - 1 - max(0, shape[-1].size - 1) * stride)
        offsets.append(offset(w, room) if w.chance(0.4) else literal(w.random.randint(0, room)))
        strides.append(w.size(Axis(stride, w.chance(0.1))))
    type_ = tensor([axis for i, axis in enumerate(shape) if i != dropped], x.element)
    return Slice(type_, offsets, [*map(w.size, shape)], strides, dropped)


def slices(w: Writer, x: Value) -> Value | None:
    """Takes a slice, and perhaps puts it, or another, into the same tensor or another."""
    if not x.shape or Axis(0) in x.shape:
        return None
    where = _any_slice(w, x)
    part = where.extract(w, x)
    if w.chance(0.5):
        return part
    w.visible.append(part)
    if w.chance(0.4):
        return where.insert(w, part, w.like(x.type))
    if w.chance(0.5):
        where = _any_slice(w, x)
    return where.insert(w, w.like(where.type), x)


def concat(w: Writer, x: Value) -> Value | None:
    if not x.shape or math.prod(x.sizes) > MOST_ITERATIONS // 4:
        return None
    i, parts = w.random.randrange(len(x.shape)), [x]
    before, after = x.shape[:i], x.shape[i + 1 :]
    for _ in range(w.random.randint(1, 2)):
        other = tensor(before + w.shape(1, before + after) + after, x.element)
        parts.append(x if w.chance(0.25) else w.like(other))
    w.random.shuffle(parts)
    joined = Axis(sum(p.sizes[i] for p in parts), any(p.shape[i].dynamic for p in parts))
    type_ = tensor([*before, joined, *after], x.element)
    text = f"tensor.concat dim({i}) {names(parts)} : ({types(parts)}) -> {type_}"
    return w.emit(type_, text, lambda *arrays: np.concatenate(arrays, i), *parts)


def pad(w: Writer, x: Value) -> Value | None:
    """A negative amount crops."""
    if not x.shape:
        return None
    least, shape = w.random.choice([0, -2]), []
    amounts: list[tuple[int, int]] = []
    low, high = [], []
    for axis in x.shape:
        before = w.random.randint(max(least, -axis.size), 2)
        after = w.random.randint(max(least, -axis.size - min(before, 0)), 2)
        if least and abs(before) <= axis.size and w.chance(0.3):
            after = -before
        amounts.append((before, after))
        late = w.chance(0.25), w.chance(0.25)
        low.append(w.size(Axis(before, late[0])))
        high.append(w.size(Axis(after, late[1])))
        shape.append(
            Axis(axis.size + before + after, (axis.dynamic or any(late)) and w.chance(0.8))
        )
    type_, filler = tensor(shape, x.element), w.constant(Type(x.element))

    def compute(array: np.ndarray, value: np.ndarray) -> np.ndarray:
        padded = np.full([n + 4 for n in array.shape], value)
        padded[(slice(2, -2),) * array.ndim] = array
        return padded[tuple(slice(2 - lo, hi - 2 or None) for lo, hi in amounts)]

    indices = declared([w.value(INDEX) for _ in shape])
    body = f"{{ ^bb0({indices}): tensor.yield {filler} : {x.element} }}"
    text = f"tensor.pad {x} low[{names(low)}] high[{names(high)}] {body} : {x.type} to {type_}"
    return w.emit(type_, text, compute, x, filler)


STEPS: list[Step] = [cast, reshape, slices, pad] * 2
STEPS += [slices, concat]
