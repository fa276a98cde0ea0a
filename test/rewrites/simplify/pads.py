# RUN: %python %s
"""A pad with any amounts gives what NumPy does, or a status if no tensor can be its result."""

import itertools

import numpy as np

from support.compare import assert_same
from support.library import Library
from support.tool import WhittleError, whittle

FIXED = [(-1, 1), (2, -3), (-2, -2), (-6, 5), (7, -9)]


def function(name: str, low: object, high: object, size: object = "?") -> str:
    """Pads the columns with a number that tells its own place."""
    return f"""
func.func @{name}(%x: tensor<2x?xindex>, %low: index, %high: index) -> tensor<3x{size}xindex> {{
  %y = tensor.pad %x low[1, {low}] high[0, {high}] {{
  ^bb0(%i: index, %j: index):
    %place = affine.apply affine_map<(i, j) -> (1000 + i * 100 + j)>(%i, %j)
    tensor.yield %place : index
  }} : tensor<2x?xindex> to tensor<3x{size}xindex>
  return %y : tensor<3x{size}xindex>
}}"""


def answer(x: np.ndarray, low: int, high: int) -> np.ndarray:
    y = 1000 + 100 * np.arange(3)[:, None] + np.arange(x.shape[1] + low + high)
    for column in range(y.shape[1]):
        if 0 <= column - low < x.shape[1]:
            y[1:, column] = x[:, column - low]
    return y


def fails(library: Library, name: str, low: int, high: int, size: int) -> bool:
    try:
        library(np.zeros((2, 4), np.int64), low, high, function=name, shapes=[(3, size)])
    except WhittleError:
        return True
    return False


program = function("given", "%low", "%high") + function("stated", "%low", "%high", 5)
program += "".join(function(f"fixed{n}", *amounts) for n, amounts in enumerate(FIXED))
program += function("filled", 2, 0, 2)
rewritten = whittle("opt", "-", "--rewrites=simplify/pads", stdin=program).stdout
assert "tensor.pad" not in rewritten
assert "crops more than there is" in rewritten
assert "do not give the size of its result" in rewritten

for script in ("reference", "cpu"):
    library = Library(program, ["--script", script])
    for length, low, high in itertools.product([0, 1, 4], range(-6, 7), range(-6, 7)):
        x = np.arange(2 * length).reshape(2, length)
        if length + low + high >= 0:
            assert_same(library(x, low, high, function="given")[0], answer(x, low, high))
        if length + low + high == 5:
            assert_same(library(x, low, high, function="stated")[0], answer(x, low, high))
    for length, (n, amounts) in itertools.product([4, 19], enumerate(FIXED)):
        x = np.arange(2 * length).reshape(2, length)
        assert_same(library(x, 0, 0, function=f"fixed{n}")[0], answer(x, *amounts))
    nothing = np.zeros((2, 0), np.int64)
    assert_same(library(nothing, 0, 0, function="filled")[0], answer(nothing, 2, 0))
    assert fails(library, "given", -3, -2, 0)
    assert fails(library, "stated", 1, 1, 5)
    assert fails(library, "stated", -1, 1, 5)
