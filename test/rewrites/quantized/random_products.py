# RUN: %python %s
"""Products in random formats, shapes and spellings equal NumPy's, in each mode and on several CPUs.

Arguments FIRST and COUNT choose other seeds.
"""

import random
import sys
from pathlib import Path

from support.formats import random_product
from support.tool import run

FLAGS = Path("/proc/cpuinfo").read_text().split()
CPUS = ["native"] + ["x86-64"] * ("sse2" in FLAGS) + ["haswell"] * ("avx2" in FLAGS)
TOLERANCES = {"strict": 1e-5, "relaxed": 1e-5, "int8": 2e-2}

first, count = map(int, sys.argv[1:] or (0, 24))
failures = 0
for seed in range(first, first + count):
    rng = random.Random(seed)
    product = random_product(rng)
    mode = rng.choice(["strict", "relaxed", "relaxed", "int8", "int8", "int8"])
    options = [f"--numerics={mode}", f"--cpu={rng.choice(CPUS)}", f"--threads={rng.choice([1, 2])}"]
    case = product.case(seed)
    try:
        case.check(run(case.program, *case.inputs, options=options), TOLERANCES[mode])
    except Exception as problem:
        failures += 1
        print(f"seed {seed}: {product} {options}\n{str(problem)[-600:]}")
sys.exit(failures > 0)
