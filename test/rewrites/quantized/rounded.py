# RUN: %python %s
"""A weight that is rounded to bf16 has the same bits from a multiply-add, for every code and scale."""

import ml_dtypes
import numpy as np

from support.kernels import check, quantized

RULE = "RoundWeightByMultiplyAdd"
# Every significand, at a subnormal, a usual and a large exponent, and of either sign.
bits = np.arange(128) + np.array([0, 1, 127, 228, 256 + 120])[:, None] * 128
scales = bits.astype(np.uint16).view(ml_dtypes.bfloat16).astype(np.float64).repeat(16)[:, None]
codes = np.arange(len(scales))[:, None, None] % 16 + np.zeros(16, int)


def rounded(level, offset, element="bf16"):
    """One activation is 1, so each output is one weight."""
    dtype = ml_dtypes.bfloat16 if element == "bf16" else np.float16
    decode = f"""%wide = arith.extui %q : i4 to i32; {level}; %real = arith.sitofp %level : i32 to {element};
        %narrow = arith.mulf %real, %s : {element}; %w = arith.extf %narrow : {element} to f32"""
    sizes = {"n": len(scales), "g": 1, "k": 16, "x": np.eye(16)[5], "y": 0, "q": codes}
    weights = lambda q, s: ((q + offset) * s).astype(dtype).astype(np.float64)  # noqa: E731
    return quantized(
        "u4", decode, weights, scale=element, s=scales if element == "bf16" else 3, **sizes
    )


def minus(offset):
    return (
        f"%offset = arith.constant {offset} : i32; %level = arith.subi %wide, %offset : i32",
        -offset,
    )


kernels = rounded(*minus(8)), rounded(*minus(250))
check(*kernels, cpu="haswell", fires=RULE)
check(*kernels, declines=RULE)
check(rounded(*minus(8), "f16"), cpu="haswell", declines=RULE)
