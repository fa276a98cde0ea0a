# RUN: %python %s
"""Scales and offsets leave a block's sum, wherever they stand."""

import numpy as np

from support.kernels import check, generic, quantized

LEVEL = "%level = arith.uitofp %q : i4 to f32"


def decoded(op, weights, **given):
    return quantized("u4", f"{LEVEL}; %w = arith.{op} : f32", weights, **{"g": 2} | given)


both_sides = generic(
    "x:f32:gk q:u4:ngk s:f32:ng y:f32:n",
    f"""{LEVEL}; %a = arith.addf %x, %s : f32; %b = arith.mulf %a, %s : f32;
    %c = arith.mulf %b, %level : f32; %d = arith.mulf %c, %s : f32; %z = arith.addf %y, %d : f32""",
    lambda x, q, s, y: y + np.einsum("ngk,ngk,ng->n", x + s[..., None], q, s * s),
    n=3, g=2, k=8,
)  # fmt: skip
RULES = """MoveSplatRight HoistScaleOfTerms HoistScale HoistLeftScale HoistDivisor HoistZeroPoint
           HoistOffset MoveWeightRight MoveFactorsRight"""
check(
    decoded("mulf %s, %level", np.multiply, term="%w, %x"),
    decoded("mulf %level, %s", np.multiply),
    decoded("divf %level, %s", np.divide, s=np.array([0.5, -4.0])),
    decoded("subf %level, %s", np.subtract),
    decoded("addf %level, %s", np.add),
    both_sides,
    fires=RULES,
)
# Here the code is the divisor, or what is taken away.
check(
    decoded("divf %s, %level", lambda q, s: s / q, q=np.tile([1, 2, 4, 8], 4)),
    decoded("subf %s, %level", lambda q, s: s - q),
    fires="CutFloatSumIntoBlocks",
    declines=f"{RULES} MergeBlockScales",
)
HALVES = """%level = arith.extf %q : f4E2M1FN to f32; %w = arith.mulf %level, %s : f32"""
check(
    quantized("f4E2M1FN", HALVES, np.multiply),
    mode="int8",
    fires="MergeBlockScales",
    declines="PermitMultiplyAddInBlock",
)

# The rules that only reorder operands come to rest when a scale cannot leave.
check(decoded("subf %level, %s", np.subtract), mode="int8", options=["--disable=HoistScaleOfTerms"])
