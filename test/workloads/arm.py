# RUN: %python %s
"""The workloads, quantized products and a small transformer are right on Arm, under qemu.

Each program meets both CPUs and both numbers of threads, in two runs. With the argument `all`, it
meets every pair, and there are more products.
"""

import itertools
import random
import sys
from pathlib import Path

import numpy as np

from support import assert_close, records, run
from support.formats import random_product
from support.workloads import NAMES, workload

ALL = sys.argv[1:] == ["all"]
CPUS = ("neoverse-n1", "neoverse-v1")
TOLERANCES = {"relaxed": 1e-5, "int8": 2e-2, "fast": 2e-2}
MODELS = Path(__file__).parents[1] / "models" / "Inputs"


def settings(number):
    pairs = (
        itertools.product(CPUS, (1, 2))
        if ALL
        else zip(CPUS, (1, 2)[:: (-1) ** number], strict=True)
    )
    return [[f"--cpu={cpu}", f"--threads={threads}", "--emulate"] for cpu, threads in pairs]


def check(case, mode, options, what):
    results = run(case.program, *case.inputs, options=[f"--numerics={mode}", *options])
    case.check(results, TOLERANCES[mode], f"{what}, {mode}, {options}")


for number, name in enumerate(NAMES):
    sizes = {"n": 4112} if name == "prelu_bf16" else {"n": 131, "k": 67, "groups": 9}
    case = workload(name, **sizes, **{"m": 19} if name.startswith(("prefill", "matmul")) else {})
    for mode in TOLERANCES if ALL else ["fast"]:
        for options in settings(number):
            check(case, mode, options, name)

for seed in range(200 if ALL else 12):
    rng = random.Random(seed)
    product = random_product(rng)
    mode = rng.choice(["relaxed", "int8", "int8"])
    check(product.case(seed), mode, rng.choice(settings(seed)), product)

for number, name in enumerate(records.NAMES if ALL else ["q4_k", "q8_0"]):
    for options, rows in zip(settings(number), itertools.cycle((1, 19)), strict=False):
        check(records.product(name, rows, 19, 512), "int8", options, name)

answers = np.load(MODELS / "answers.npz")
text, logits = answers["llama_text"][None, :11], answers["llama_logits"][None, :11]
for options in settings(0):
    (ours,) = run((MODELS / "llama_whole.mlir").read_text(), text, options=options)
    assert_close(ours, logits, 1e-4, f"llama, {options}")
