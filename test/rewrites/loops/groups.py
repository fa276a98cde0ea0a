# RUN: %python %s
"""A row's scales and zero points are decoded before its sum, if that saves work."""

import numpy as np

from support.kernels import MULTIPLY_ADD, check, generic, levels, quantized, scaled

RULES = "StreamRowsWithGroups DecodeGroupsBeforeSum PrefetchGroups"
HALF = "%level = arith.sitofp %q : i4 to f32; %wide = arith.extf %s : f16 to f32; %w = arith.mulf %level, %wide : f32"


def halves(**given):
    return quantized("i4", HALF, np.multiply, scale="f16", **given)


# Groups of 24 and 32 codes share a zero point; 16 codes share a scale, and 48 a second one.
ZERO_POINT = f"""%level = arith.uitofp %q : i4 to f32; %zero = arith.uitofp %z : i4 to f32;
    %w = arith.subf %level, %zero : f32; {MULTIPLY_ADD}"""
TWO_SCALES = f"""%level = arith.sitofp %q : i4 to f32; %a = arith.sitofp %s : i8 to f32;
    %b = arith.extf %d : f16 to f32; %both = arith.mulf %a, %b : f32;
    %w = arith.mulf %level, %both : f32; {MULTIPLY_ADD}"""
zero_points = [
    generic(
        "x:f32:gk q:u4:ngk z:u4:ng y:f32:n",
        ZERO_POINT,
        lambda x, q, z, y: y + np.einsum("gk,ngk->n", x, q - z[..., None]),
        n=n, g=g, k=k, x=levels(g, k),
    )
    for n, g, k in ((9, 7, 32), (1, 5, 24))
]  # fmt: skip
two_scales = generic(
    "x:f32:ghk q:i4:nghk s:i8:ngh d:f16:ng y:f32:n",
    TWO_SCALES,
    lambda x, q, s, d, y: y + np.einsum("ghk,nghk,ngh,ng->n", x, q, s, d),
    n=5, g=4, h=3, k=16,
)  # fmt: skip
check(*zero_points, two_scales, halves(n=6, dynamic="n"), fires=f"MeasureGroups {RULES}")
check(
    zero_points[0],
    halves(n=9, g=4, k=64),
    mode="int8",
    threads=2,
    options=["--param=thread_work=1"],
    fires=RULES,
)

# Scales that lie a whole row apart are worth gathering once, even if each serves one block.
transposed = generic(
    "x:f32:gk q:i4:ngk s:f32:gn y:f32:n",
    f"%level = arith.sitofp %q : i4 to f32; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}",
    lambda x, q, s, y: y + np.einsum("gk,ngk,gn->n", x, q, s),
    n=5, g=9, k=8,
)  # fmt: skip
check(transposed, fires="DecodeGroupsBeforeSum")

# The scales need no decoding, or each block has its own, or a row's length is not known.
check(scaled(), halves(k=8), halves(dynamic="g"), declines=RULES)
check(halves(), options=["--param=decoded_groups_up_to=4"], declines=f"MeasureGroups {RULES}")
# Whole bytes make no blocks without `int8`, and their scales are decoded first all the same.
whole_bytes = quantized("i8", HALF.replace("i4", "i8"), np.multiply, scale="f16")
check(whole_bytes, fires=RULES, declines="CutFloatSumIntoBlocks")
check(whole_bytes, mode="strict", declines=RULES)
