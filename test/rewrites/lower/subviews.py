# RUN: %python %s
"""Slices that drop some axes of size one and keep others agree with NumPy, read and written."""

import itertools

import numpy as np

from support.compare import assert_same
from support.library import Library

# The sizes of a slice, and the shape that is left of them. `n` is given at run time.
SLICES = [("1 n 1", "1 n"), ("1 n 1", "n 1"), ("1 2 1", "1 2"), ("1 2 1", "2 1"), ("1 1 2", "1 2"),
          ("n 1 1", "n 1"), ("1 1 1", "1"), ("1 1 n", "n")]  # fmt: skip
STEPS = ["1 1 1", "2 1 2", "n 3 n"]


def function(name: str, sizes: str, shape: str, steps: str, whole: str) -> str:
    part = f"tensor<{shape.replace('n', '?').replace(' ', 'x')}xi32>"
    where = f"[%c1, 0, 2] [{sizes.replace(' ', ', ')}] [{steps.replace(' ', ', ')}]".replace(
        "n", "%n"
    )
    return f"""
func.func @{name}(%t: {whole}, %n: index) -> ({part}, {whole}) {{
  %c1 = arith.constant 1 : index
  %part = tensor.extract_slice %t{where} : {whole} to {part}
  %twice = arith.addi %part, %part : {part}
  %all = tensor.insert_slice %twice into %t{where} : {part} into {whole}
  return %twice, %all : {part}, {whole}
}}"""


cases = {
    f"f{number}": (sizes, shape, steps, ("tensor<5x6x7xi32>", "tensor<?x?x?xi32>")[number % 2])
    for number, ((sizes, shape), steps) in enumerate(itertools.product(SLICES, STEPS))
}
program = "".join(function(name, *case) for name, case in cases.items())
t = np.arange(210, dtype=np.int32).reshape(5, 6, 7)
for script in ("reference", "cpu"):
    library = Library(program, ["--script", script])
    for (name, case), n in itertools.product(cases.items(), (1, 2)):
        counts, kept, strides = (
            list(map(int, text.replace("n", str(n)).split())) for text in case[:3]
        )
        where = np.ix_(
            *(o + s * np.arange(c) for o, s, c in zip((1, 0, 2), strides, counts, strict=True))
        )
        doubled = t.copy()
        doubled[where] *= 2
        part, whole = library(t, n, function=name)
        assert_same(part, doubled[where].reshape(kept), f"{script}: {case}")
        assert_same(whole, doubled, f"{script}: {case}")
