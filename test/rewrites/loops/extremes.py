# REQUIRES: avx2
# RUN: %python %s
"""The greatest and the least of floats come from integer keys, with NaNs and signed zeros in their places."""

import numpy as np

from support import Library, assert_same
from support.tool import ROOT

PROGRAM = (ROOT / "rewrites/loops/examples/extremes.mlir").read_text()
# Both zeros and infinities, the outermost NaNs of each sign, and the numbers next to them.
BITS = [0, 1, 0x3F800000, 0x7F7FFFFF, 0x7F800000, 0x7F800001, 0x7FC00000, 0x7FFFFFFF]
CORNERS = np.uint32(BITS + [bits | 1 << 31 for bits in BITS]).view(np.float32)


def extreme(values, sign):
    """Along the last axis. NumPy lets either zero win."""
    best = sign * np.max(sign * values, -1)
    has_own_zero = ((values == 0) & (np.signbit(values) == (sign < 0))).any(-1)
    return np.where(best == 0, np.where(has_own_zero, 0.0, -0.0) * sign, best).astype(np.float32)


library = Library(PROGRAM, ["--numerics=strict", "--rule-stats"])
rng = np.random.default_rng(0)
with np.errstate(invalid="ignore"):
    for _ in range(300):
        few = rng.choice(CORNERS, rng.integers(1, 4))
        x, start = rng.choice(few, (3, rng.choice([0, 1, 5, 37]))), rng.choice(few, 3)
        (y,) = library(x, start, function="greatest")
        assert_same(y, extreme(np.column_stack([x, start]), 1), str(few))
        x, start = rng.choice(few, (2, 9)), rng.choice(few, 9)
        (y,) = library(x, start, function="least")
        assert_same(y, extreme(np.vstack([x, start]).T, -1), str(few))
assert "TakeExtremeOfIntegers: fired 2" in library.log
