"""Calls each function of sizes.mlir with sizes that agree, and with sizes that do not."""

import sys
from pathlib import Path

import numpy as np

from support import Library, WhittleError


def counting(*shape: int) -> np.ndarray:
    return np.arange(np.prod(shape), dtype=np.int32).reshape(shape)


a, b, c, x, w = counting(3, 4), counting(4, 2), counting(3, 2), counting(6), counting(3)
RIGHT = [
    ("product", [a, b, c], a @ b + c),
    ("window", [x, w, x[:4]], np.correlate(x, w) + x[:4]),
    ("window", [x[:0], w, x[:0]], x[:0]),
    ("sum", [x, x], 2 * x),
    ("narrow", [w], w),
    ("stack", [b, c], np.vstack([b, c])),
    ("pairs", [x, 3], c),
]
WRONG = [
    ("product", [a, c, c]),
    ("product", [a, b, b]),
    ("window", [x, w, x[:5]]),
    ("sum", [x, w]),
    ("sum", [w, x]),
    ("narrow", [x[:2]]),
    ("stack", [a, b]),
    ("pairs", [x, 4]),
]

for script in ("reference", "cpu"):
    library = Library(Path(sys.argv[1]).read_text(), [f"--script={script}"])
    for name, inputs, answer in RIGHT:
        [result] = library(*inputs, function=name, shapes=[answer.shape])
        assert np.array_equal(result, answer), (script, name, result)
    for name, inputs in WRONG:
        try:
            library(*inputs, function=name, shapes=[(16, 16)])
        except WhittleError:
            continue
        sys.exit(f"{script}: {name} took sizes that disagree")
