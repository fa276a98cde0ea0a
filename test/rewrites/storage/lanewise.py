# RUN: %python %s
"""Masked and indexed accesses to elements of odd widths touch the lanes that are set, alone."""

import numpy as np

from support.library import Library

ACCESSES = {
    "maskedload": "%m[%i, %i], %mask, %v : $M, $MASK, $V into $V",
    "expandload": "%m[%i, %i], %mask, %v : $M, $MASK, $V into $V",
    "gather": "%m[%i, %i] [%at], %mask, %v : $M, $AT, $MASK, $V into $V",
    "maskedstore": "%m[%i, %i], %mask, %v : $M, $MASK, $V",
    "compressstore": "%m[%i, %i], %mask, %v : $M, $MASK, $V",
    "scatter": "%m[%i, %i] [%at], %mask, %v : $M, $AT, $MASK, $V",
}
CASES = [(name, width) for name in ACCESSES for width in (1, 4, 6)]


def function(name, width):
    op = f"vector.{name} {ACCESSES[name]}"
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
    offsets = at[mask] if "%at" in ACCESSES[name] else np.arange(mask.sum())
    positions = 10 * i + (np.flatnonzero(mask) if name.startswith("masked") else offsets)
    if "into" in ACCESSES[name]:
        v[mask] = m[positions]
    else:
        m[positions] = v[mask]
    assert np.array_equal(new_m.ravel(), m) and np.array_equal(new_v, v), (name, width)
