# RUN: %python %s
"""Products with GGUF's records match the `gguf` package, in each kind of kernel, and keep a NaN scale."""

import numpy as np

from support import Library, records

TOLERANCES = {"strict": 1e-5, "relaxed": 1e-5, "int8": 1.5e-2}
# Rows of 19 records, or of three, leave some blocks over from any vector.
SHAPES = [(1, "int8"), (1, "relaxed"), (3, "int8"), (17, "int8"), (1, "int8"), (2, "strict")]
cases = [(name, *SHAPES[i % len(SHAPES)]) for i, name in enumerate(records.NAMES)]
cases += [("q4_k", 1, "int8"), ("q6_k", 17, "int8"), ("q5_0", 9, "relaxed")]

for name, m, mode in cases:
    weights, size = records.sizes(name)
    case = records.product(name, m, n=13, k=weights * (19 if weights == 32 else 3))
    library = Library(case.program, [f"--numerics={mode}", "--require-stages"])
    case.check(library(*case.inputs), TOLERANCES[mode], f"{name}, {m} rows, {mode}")
    if name != "mxfp4_gguf":
        x, rows = case.inputs
        rows[4, size : 2 * size] = -1
        assert (np.isnan(library(x, rows)[0]) == (np.arange(13) == 4)).all(), name
