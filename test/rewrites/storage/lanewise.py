# RUN: %python %s
"""Masked and indexed accesses to elements of odd widths touch the lanes that are set, alone."""

import numpy as np
from support.library import Library

# name: (op, the positions of the lanes that are set)
ACCESSES = {
    "maskedload": ("%m[%i, %i], %mask, %v : $M, $MASK, $V into $V", lambda mask, at: np.flatnonzero(mask)),
    "expandload": ("%m[%i, %i], %mask, %v : $M, $MASK, $V into $V", lambda mask, at: np.arange(mask.sum())),
    "gather": ("%m[%i, %i] [%at], %mask, %v : $M, $AT, $MASK, $V into $V", lambda mask, at: at[mask]),
    "maskedstore": ("%m[%i, %i], %mask, %v : $M, $MASK, $V", lambda mask, at: np.flatnonzero(mask)),
    "compressstore": ("%m[%i, %i], %mask, %v : $M, $MASK, $V", lambda mask, at: np.arange(mask.sum())),
    "scatter": ("%m[%i, %i] [%at], %mask, %v : $M, $AT, $MASK, $V", lambda mask, at: at[mask]),
}  # fmt: skip
CASES = [(name, width) for name in ACCESSES for width in (1, 4, 6)]


def function(name, width):
    op = f"vector.{name} {ACCESSES[name][0]}"
    loads = "into" in op
    text = f"""func.func @{name}{width}(%m: $M, %i: index, %masks: memref<6xi1>,
                                        %ats: memref<6xi32>, %vs: memref<6xi{width}>) {{
      %c0 = arith.constant 0 : index
      %mask = vector.load %masks[%c0] : memref<6xi1>, $MASK
      %at = vector.load %ats[%c0] : memref<6xi32>, $AT
      %v = vector.load %vs[%c0] : memref<6xi{width}>, $V
      {"%r = " * loads}{op}
      vector.store {"%r" if loads else "%v"}, %vs[%c0] : memref<6xi{width}>, $V
      return
    }}
    """
    types = {"$MASK": "vector<6xi1>", "$AT": "vector<6xi32>", "$V": f"vector<6xi{width}>"}
    for short, long in {**types, "$M": f"memref<3x9xi{width}>"}.items():
        text = text.replace(short, long)
    return text


library = Library("".join(function(*case) for case in CASES), ["--script=reference"])
rng = np.random.default_rng(0)
for name, width in CASES * 10:
    m, v = (rng.integers(0, 1 << width, size, np.uint8) for size in (27, 6))
    i, mask, at = rng.integers(3), rng.random(6) < 0.6, rng.permutation(7)[:6]
    new_m, _, _, new_v = library(m.reshape(3, 9), i, mask, at, v, function=f"{name}{width}")
    positions = 10 * i + ACCESSES[name][1](mask, at)
    if "into" in ACCESSES[name][0]:
        v[mask] = m[positions]
    else:
        m[positions] = v[mask]
    assert np.array_equal(new_m.ravel(), m) and np.array_equal(new_v, v), (name, width)
