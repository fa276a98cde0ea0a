"""A step of random programs: vector transfers on tensors, masked and out of bounds."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from . import expressions as e
from .arithmetic import Function
from .writer import Axis, Step, Type, Value, Writer, names


def _mask(w: Writer, lanes: list[int]) -> Value:
    type_ = Type("i1", tuple(map(Axis, lanes)), "vector")
    if w.chance(0.3):
        return w.argument(type_)

    def compute(*bounds: np.ndarray) -> np.ndarray:
        return np.all([i < n for i, n in zip(np.indices(lanes), bounds, strict=True)], axis=0)

    if w.chance(0.3):
        ends = [w.random.randint(1, n) for n in lanes]
        return w.emit(
            type_, f"vector.constant_mask {ends} : {type_}", lambda: compute(*np.array(ends))
        )
    bounds = [e.offset(w, n + 1) for n in lanes]
    return w.emit(type_, f"vector.create_mask {names(bounds)} : {type_}", compute, *bounds)


@dataclass
class _Place:
    """Where a vector lies in a tensor. `lanes` and masks are in the order of the tensor's axes."""

    at: list[Value]
    axes: list[int]
    lanes: list[int]
    inside: list[bool]
    order: list[int]  # of the vector's axes

    def _touched(self, array: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, tuple]:
        """The lanes that are moved, and their places in `array`."""
        where = [np.full(self.lanes, start.data) for start in self.at]
        for axis, lane in zip(self.axes, np.indices(self.lanes), strict=True):
            where[axis] += lane
            mask = mask & (where[axis] < array.shape[axis])
        return mask, tuple(index[mask] for index in where)

    def _emit(
        self, w: Writer, result: Type, op: str, types: str, function: Function, *operands: Value
    ) -> Value:
        """Finishes a transfer. `function` takes the mask and then the operands."""
        loops = ", ".join(f"d{i}" for i in range(len(self.at)))
        moved = ", ".join(f"d{self.axes[i]}" for i in self.order)
        bounds = ", ".join(str(self.inside[i] and w.chance(0.7)).lower() for i in self.order)
        rest = f"{{in_bounds = [{bounds}], permutation_map = affine_map<({loops}) -> ({moved})>}} : {types}"
        if w.chance(0.35):
            return w.emit(result, f"{op} {rest}", partial(function, np.array(True)), *operands)
        mask, text = _mask(w, self.lanes), f"{op}, MASK {rest}"
        if w.chance(0.3):
            text = f"vector.mask MASK {{ {op} {rest} }} : {mask.type} -> {result}"
        return w.emit(result, text.replace("MASK", mask.name), function, mask, *operands)

    def read(self, w: Writer, x: Value) -> Value:
        def compute(mask: np.ndarray, array: np.ndarray, value: np.ndarray) -> np.ndarray:
            (moved, where), vector = self._touched(array, mask), np.full(self.lanes, value)
            vector[moved] = array[where]
            return vector.transpose(self.order)

        type_ = Type(x.element, tuple(Axis(self.lanes[i]) for i in self.order), "vector")
        filler = w.constant(Type(x.element))
        op = f"vector.transfer_read {x}[{names(self.at)}], {filler}"
        return self._emit(w, type_, op, f"{x.type}, {type_}", compute, x, filler)

    def write(self, w: Writer, vector: Value, x: Value) -> Value:
        def compute(mask: np.ndarray, values: np.ndarray, array: np.ndarray) -> np.ndarray:
            (moved, where), array = self._touched(array, mask), array.copy()
            array[where] = values.transpose(np.argsort(self.order))[moved]
            return array

        op = f"vector.transfer_write {vector}, {x}[{names(self.at)}]"
        return self._emit(w, x.type, op, f"{vector.type}, {x.type}", compute, vector, x)


def _place(w: Writer, x: Value, axes: list[int], lanes: list[int], order: list[int]) -> _Place:
    at, inside = [], []
    for axis, size in enumerate(x.sizes):
        most = size - 1
        if axis in axes:
            room = size - lanes[axes.index(axis)]
            inside.append(room >= 0 and w.chance(0.5))
            most = room if inside[-1] else size
        at.append(e.offset(w, most if w.chance(0.7) else 0))
    return _Place(at, axes, lanes, inside, order)


def transfers(w: Writer, x: Value) -> Value | None:
    """Reads and writes up to three times, often at one place, where stores could be forwarded."""
    rank = len(x.shape)
    count = min(rank, w.random.randint(1, 2))
    axes = (
        sorted(w.random.sample(range(rank), count))
        if w.chance(0.25)
        else [*range(rank - count, rank)]
    )
    if not rank or any(size == 0 for axis, size in enumerate(x.sizes) if axis not in axes):
        return None
    lanes = [w.random.randint(1, 4) for _ in axes[1:]] + [w.random.choice([1, 3, 4, 4, 8, 8, 16])]
    order = [1, 0] if count == 2 and w.chance(0.25) else [*range(count)]
    place = _place(w, x, axes, lanes, order)
    for _ in range(w.random.choice([1, 1, 2, 2, 3])):
        vector = place.read(w, x)
        if x.element in w.wide and w.chance(0.6):
            vector = e.combine(w, vector, w.constant(vector.type))
        if w.chance(0.3):
            place = _place(w, x, axes, lanes, order)
        x = place.write(w, vector, x if w.chance(0.6) else w.like(x.type))
    return x


STEPS: list[Step] = [transfers] * 3
