# RUN: %python %s
"""Products with records in random layouts and spellings match NumPy, and take dot products under int8."""

import json
import random
import sys

from support import Library, whittle
from support.layouts import random_layout

first, count = map(int, sys.argv[1:]) if sys.argv[1:] else (0, 12)
for seed in range(first, first + count):
    layout = random_layout(random.Random(seed))
    case = layout.case(seed)
    mode, tolerance = (("int8", 1.5e-2), ("relaxed", 1e-5))[seed % 3 == 2]
    options = [f"--numerics={mode}", "--require-stages"]
    case.check(Library(case.program, options)(*case.inputs), tolerance, f"{seed}: {layout}")
    if mode == "int8" and layout.n > 1:
        options.append("--cpu=cascadelake")
        (*_, kernel) = json.loads(
            whittle("explain", "-", "--json", *options, stdin=case.program).stdout
        )
        assert kernel["int8"] and not kernel["reasons"], f"{seed}: {layout}: {kernel}"
