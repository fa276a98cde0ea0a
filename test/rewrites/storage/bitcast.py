# RUN: %python %s
"""vector.bitcast keeps one stream of bits, lowest first, whatever the widths."""

import numpy as np

from support.library import Library

# (lanes, width) to another width
CASES = [(3 * width, 8, width) for width in (2, 3, 4, 5, 6, 7, 9, 12, 20, 24, 40)]
CASES += [(24, width, 8) for width in (2, 3, 4, 5, 6, 7, 9, 12, 20, 24, 40)]
CASES += [
    (4, 32, 4),
    (16, 4, 16),
    (6, 4, 6),
    (3, 4, 2),
    (8, 3, 1),
    (2, 19, 2),
    (8, 17, 8),
    (256, 4, 8),
]


def function(index, lanes, source, target):
    x, y = f"{lanes}x", f"{lanes * source // target}x"
    return f"""func.func @f{index}(%from: memref<{x}i64>, %to: memref<{y}i64>) {{
      %c0 = arith.constant 0 : index
      %wide = vector.load %from[%c0] : memref<{x}i64>, vector<{x}i64>
      %x = arith.trunci %wide : vector<{x}i64> to vector<{x}i{source}>
      %y = vector.bitcast %x : vector<{x}i{source}> to vector<{y}i{target}>
      %result = arith.extui %y : vector<{y}i{target}> to vector<{y}i64>
      vector.store %result, %to[%c0] : memref<{y}i64>, vector<{y}i64>
      return
    }}
    """


library = Library(
    "".join(function(i, *case) for i, case in enumerate(CASES)), ["--script=reference"]
)
rng = np.random.default_rng(0)
for index, (lanes, source, target) in enumerate(CASES):
    for _ in range(4):
        x = rng.integers(0, 1 << 62, lanes)
        bits = (x[:, None] >> np.arange(source) & 1).reshape(-1, target)
        _, y = library(x, np.zeros(len(bits)), function=f"f{index}")
        assert np.array_equal(y, bits @ (1 << np.arange(target))), (lanes, source, target)
