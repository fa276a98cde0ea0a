# RUN: %python %s
"""Products with constant weights in random formats equal NumPy's, for any number of rows.

Arguments FIRST and COUNT choose other seeds.
"""

import random
import sys
from dataclasses import replace
from pathlib import Path

from support import records
from support.formats import random_product
from support.tool import run_with_log

FLAGS = Path("/proc/cpuinfo").read_text().split()
CPUS = ["native", "native", "x86-64", "haswell", "neoverse-n1", "neoverse-v1"]
CPUS += ["skylake-avx512"] * ("avx512bw" in FLAGS)


def draw(rng, seed):
    m, n = rng.choice([1, 1, 2, 7, 13, 40, 70, 101]), rng.choice([32, 64, 96])
    if seed % 3 == 0:
        name = records.NAMES[seed // 3 % len(records.NAMES)]
        sizes = {"m": m, "n": n, "k": rng.choice([256, 512]), "dynamic": rng.random() < 0.4}
        return (name, sizes), records.product(name, **sizes)
    group, groups = rng.choice([(16, 4), (32, 1), (32, 5), (32, 12), (64, 3), (128, 2), (40, 4)])
    product = replace(random_product(rng), m=m, n=n, group=group, groups=groups)
    return product, product.case(seed)


first, count = map(int, sys.argv[1:] or (0, 24))
failures = stored = 0
for seed in range(first, first + count):
    rng = random.Random(seed)
    drawn, case = draw(rng, seed)
    case = case.with_constants()
    options = [f"--numerics={rng.choice(['int8', 'fast'])}", f"--cpu={rng.choice(CPUS)}"]
    options += [f"--threads={rng.choice([1, 2])}", "--emulate", "--rule-stats"]
    sizes = {"smallest_laid_out": 1, "thread_work": 1, "stored_block_rows": rng.choice([31, 255])}
    sizes |= dict.fromkeys(["stored_slab", "matrix_slab", "float_slab"], rng.choice([64, 1024]))
    options += [f"--param={name}={size}" for name, size in sizes.items()]
    try:
        results, log = run_with_log(case.program, *case.inputs, options=options)
        case.check(results, 2e-2)
        assert "warning" not in log, log[log.find("warning") :][:300]
        stored += "PlanStoredPanels: fired 0" not in log and "PlanStoredPanels" in log
    except Exception as problem:
        failures += 1
        print(f"seed {seed}: {drawn} {options}\n{str(problem).partition(': fired')[0][-900:]}")
assert stored >= count // 3, stored
sys.exit(failures > 0)
