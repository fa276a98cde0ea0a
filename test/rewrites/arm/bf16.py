# RUN: %python %s
"""Arm's conversions of f16 and bf16 are right at every corner, and `bfdot` sums pairs."""

import numpy as np

from support import assert_same
from support.elements import dtype_of
from support.kernels import bf16_product, check
from support.oracle import FORMATS
from support.tool import run_with_log
from support.vector_ops import pair_fma


def convert(op, source, result, values, rule):
    types = [f"tensor<{len(values)}x{element}>" for element in (source, result)]
    program = f"""func.func @main(%x: {types[0]}) -> {types[1]} {{
      %y = {op} %x : {types[0]} to {types[1]}
      return %y : {types[1]}
    }}"""
    options = ["--cpu=neoverse-v1", "--emulate", "--threads=1", "--rule-stats"]
    (converted,), log = run_with_log(program, values, options=options)
    assert f"{rule}: fired" in log and f"{rule}: fired 0" not in log, log
    with np.errstate(invalid="ignore"):
        return converted.astype(np.float64)


for name, rule in ("bf16", "SelectFloatToBf16"), ("f16", "SelectFloatToHalf"):
    x = FORMATS[name].corners(np.float32)
    assert_same(convert("arith.truncf", "f32", name, x, rule), FORMATS[name].round(x), name)
for name, rule in ("f16", "SelectHalfToFloat"), ("f8E4M3FN", "WidenE4M3ThroughHalf"):
    format_ = FORMATS[name]
    codes = format_.store(format_.codes).view(dtype_of(name))
    assert_same(convert("arith.extf", name, "f32", codes, rule), format_.values, name)

kernels = pair_fma(4), pair_fma(16), bf16_product(m=19, n=21, k=35)
check(
    *kernels,
    cpu="neoverse-v1",
    mode="fast",
    fires="SelectNeonPairFma HalvePairFma SumBf16ProductsInPairs",
)
