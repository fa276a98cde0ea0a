# RUN: %python %s
"""Masked transfers with every map on three axes, and strided gathers and scatters, agree with NumPy."""

import itertools

import numpy as np

from support.compare import assert_same
from support.library import Library

SHAPE, ORIGIN, LANES, REPEATS, PADDING = (3, 4, 4), (1, 0, 2), (2, 3, 3), 2, 99
Order = tuple[int | None, ...]  # for each axis of the vector, the tensor's, or None to repeat


def vector(sizes: list[int], element: str) -> str:
    return f"vector<{'x'.join(map(str, sizes))}x{element}>"


def sizes_of(order: Order) -> tuple[list[int], list[int]]:
    """The shapes of the vector and of its mask, whose axes are in the tensor's order."""
    named = sorted(axis for axis in order if axis is not None)
    return [REPEATS if a is None else LANES[a] for a in order], [LANES[a] for a in named]


def function(name: str, order: Order, kind: str) -> str:
    sizes, mask_sizes = sizes_of(order)
    lanes, mask, base = vector(sizes, "i32"), vector(mask_sizes, "i1"), f"{kind}<3x4x4xi32>"
    axes = ", ".join("0" if axis is None else "ijk"[axis] for axis in order)
    bounds = ", ".join(str(axis is None).lower() for axis in order)
    how = f"%m {{permutation_map = affine_map<(i, j, k) -> ({axes})>, in_bounds = [{bounds}]}}"
    write = f"vector.transfer_write %v, %t[%c1, %c0, %c2], {how} : {lanes}, {base}"
    results, types = "%r", lanes
    if kind == "tensor":
        write, results, types = (
            f"%w = {write}",
            f"%r, %{'t' if None in order else 'w'}",
            f"{lanes}, {base}",
        )
    return f"""
func.func @{name}(%t: {base}, %v: {lanes}, %m: {mask}) -> ({types}) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %padding = arith.constant {PADDING} : i32
  %r = vector.transfer_read %t[%c1, %c0, %c2], %padding, {how} : {base}, {lanes}
  {"" if None in order else write}
  return {results} : {types}
}}"""


def answer(order: Order, t: np.ndarray, v: np.ndarray, mask: np.ndarray) -> list[np.ndarray]:
    read, written = np.full_like(v, PADDING), t.copy()
    for lane in np.ndindex(v.shape):
        steps = {axis: step for axis, step in zip(order, lane, strict=True) if axis is not None}
        place = tuple(ORIGIN[axis] + steps.get(axis, 0) for axis in range(3))
        if mask[tuple(steps[axis] for axis in sorted(steps))] and np.less(place, SHAPE).all():
            read[lane] = t[place]
            if None not in order:
                written[place] = v[lane]
    return [read, written]


COLUMN = "memref<6xi32, strided<[3], offset: 1>>"
STRIDED = f"""
func.func @strided(%t: memref<6x3xi32>, %at: vector<4xi8>, %m: vector<4xi1>, %v: vector<4xi32>) -> vector<4xi32> {{
  %c2 = arith.constant 2 : index
  %column = memref.subview %t[0, 1] [6, 1] [1, 1] : memref<6x3xi32> to {COLUMN}
  %r = vector.gather %column[%c2] [%at], %m, %v : {COLUMN}, vector<4xi8>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.scatter %column[%c2] [%at], %m, %v : {COLUMN}, vector<4xi8>, vector<4xi1>, vector<4xi32>
  return %r : vector<4xi32>
}}"""

orders: list[Order] = [o for rank in (1, 2, 3) for o in itertools.permutations(range(3), rank)]
orders += [(0, None), (None, 1), (2, None), (2, None, 0), (None, 0, 1), (2, 1, None)]
cases = {f"f{n}": (order, ("tensor", "memref")[n % 2]) for n, order in enumerate(orders)}
program = STRIDED + "".join(function(name, *case) for name, case in cases.items())
random = np.random.default_rng(0)
for script in ("reference", "cpu"):
    library = Library(program, ["--script", script])
    for (name, (order, _)), _ in itertools.product(cases.items(), range(4)):
        sizes, mask_sizes = sizes_of(order)
        t, v = (random.integers(0, 90, shape, np.int32) for shape in (SHAPE, sizes))
        mask = random.random(mask_sizes) < 0.6
        results = library(t, v, mask, function=name)
        for got, wanted in zip(results, answer(order, t, v, mask), strict=True):
            assert_same(got, wanted, f"{script}: {order}")

    t, v = np.arange(18, dtype=np.int32).reshape(6, 3), np.arange(50, 54, dtype=np.int32)
    at, mask = np.array([3, 0, 1, 2]), np.array([True, True, False, True])
    gathered, scattered = library(t, at, mask, v, function="strided")
    assert_same(gathered, np.where(mask, t[2 + at, 1], v))
    t[2 + at[mask], 1] = v[mask]
    assert_same(scattered, t)
