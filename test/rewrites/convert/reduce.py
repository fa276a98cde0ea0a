# RUN: %python %s
"""A reduction of narrow floats rounds after each lane."""

import numpy as np

from support.compare import assert_same
from support.library import Library
from support.oracle import FORMATS

KINDS = {"add": np.add, "mul": np.multiply, "maximumf": np.maximum, "minnumf": np.fmin}
CASES = [(name, kind) for name in ("bf16", "f8E4M3FN") for kind in KINDS]

library = Library(
    "".join(
        f"""func.func @{kind}_{t}(%x: memref<13x{t}>, %start: {t}) -> ({t}, {t}) {{
          %c0 = arith.constant 0 : index
          %v = vector.load %x[%c0] : memref<13x{t}>, vector<13x{t}>
          %0 = vector.reduction <{kind}>, %v : vector<13x{t}> into {t}
          %1 = vector.reduction <{kind}>, %v, %start : vector<13x{t}> into {t}
          return %0, %1 : {t}, {t}
        }}
        """
        for t, kind in CASES
    ),
    ["--numerics=strict"],
)
rng = np.random.default_rng(0)
for name, kind in CASES * 10:
    format_ = FORMATS[name]
    start, *lanes = format_.round(rng.normal(0, 2, 14))
    results = library(lanes, start, function=f"{kind}_{name}")
    for result, terms in zip(results, (lanes, [start, *lanes]), strict=False):
        expected = terms[0]
        for term in terms[1:]:
            expected = format_.round(KINDS[kind](expected, term))
        assert_same(np.atleast_1d(format_.decode(result)), np.atleast_1d(expected), kind)
