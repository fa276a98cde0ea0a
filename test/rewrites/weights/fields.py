# RUN: %python %s
"""Constant records are taken apart for panels, and keep the values that the gguf package gives."""

from support import records
from support.kernels import SMALL_PANELS
from support.tool import run_with_log


def fires(name, mode="int8", n=32, is_constant=True):
    case = records.product(name, m=2, n=n, k=256)
    case = case.with_constants() if is_constant else case
    options = [f"--numerics={mode}", "--cpu=x86-64", "--rule-stats", *SMALL_PANELS]
    results, log = run_with_log(case.program, *case.inputs, options=options)
    case.check(results, 2e-2 if mode == "int8" else 1e-5)
    return "StoreFieldOfRecords: fired" in log.replace("StoreFieldOfRecords: fired 0", "")


assert fires("q4_0") and fires("q6_k")
assert not fires("q4_0", mode="relaxed")
assert not fires("q4_0", n=24)
assert not fires("q4_0", is_constant=False)
