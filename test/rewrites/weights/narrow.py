# RUN: %python %s
"""Constant bytes that fit 2 or 4 bits are stored so, as torchao's 4-bit weights need."""

from dataclasses import replace

import numpy as np

from support.kernels import check, program, scaled
from support.tool import whittle

RULE = "NarrowConstantCodes"
SMALL = ["--param=smallest_laid_out=64"]


def constant(least, greatest, n=3, k=16):
    codes = np.resize(np.arange(least, greatest + 1), (n, 2, k))
    kernel = scaled("i8", n=n, g=2, k=k, q=codes)
    parameters = dict(kernel.parameters)
    type_, _ = parameters.pop("all_q")
    text = f"%all_q = arith.constant dense<{codes.tolist()}> : {type_}\n{kernel.text}"
    return replace(kernel, parameters=parameters, text=text)


WIDTHS = {(-8, 7): 4, (0, 15): 4, (-3, 1): 4, (-2, 2): 4, (0, 4): 4, (-2, 1): 2, (0, 3): 2}
check(*(constant(*span) for span in WIDTHS), mode="int8", options=SMALL, fires=RULE)
told_apart = [constant(*span, n=n) for n, span in enumerate(WIDTHS, 3)]
report = whittle("explain", "-", *SMALL, stdin=program(told_apart)).stdout
for n, bits in enumerate(WIDTHS.values(), 3):
    assert f" {n}x2x16xi{bits}," in report, report

# One value too many, a small matrix, rows that would end within a byte, and an argument.
near_misses = [constant(-9, 7), constant(-8, 8), constant(0, 16), constant(0, 15, n=1)]
near_misses += [constant(0, 15, k=15), scaled("i8", q=1)]
check(*near_misses, options=SMALL, declines=RULE)
