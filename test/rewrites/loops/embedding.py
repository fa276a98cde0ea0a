# RUN: %python %s
"""A row of a table is checked once and copied as vectors, and a row that is not there still fails."""

import numpy as np

import whittle
from support import ROOT

embed = whittle.compile(ROOT / "rewrites/loops/examples/embedding.mlir")
table = np.arange(60, dtype=np.float32).reshape(3, 20)
assert (embed([2, 0, 2], table) == table[[2, 0, 2]]).all()
assert all(kernel["vector_bits"] for kernel in embed.kernels()), embed.kernels()
try:
    embed([0, 1, 3], table)
except whittle.Error as error:
    assert "no such row" in str(error), error
else:
    raise AssertionError("row 3 was read")
