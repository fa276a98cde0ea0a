# RUN: %python %s
"""One row applies the unit of a record once, and not to each of its blocks."""

import numpy as np

from support.kernels import MULTIPLY_ADD, SMALL_PANELS, check, constant, generic, levels

RULES = "TakeUnitOutOfRecord AskForRolledRecord"
DECODE = """%wide = arith.extf %unit : f16 to f32; %steps = arith.uitofp %s : i6 to f32;
    %scale = arith.mulf %wide, %steps : f32; %lifts = arith.uitofp %o : i3 to f32;
    %least = arith.mulf %wide, %lifts : f32; %level = arith.uitofp %q : i4 to f32;
    %scaled = arith.mulf %level, %scale : f32; %w = arith.subf %scaled, %least : f32"""


def two_levels(m=1, g=4, dynamic=""):
    def answer(x, q, s, o, unit, y):
        weights = (q * s[..., None] - o[..., None]) * unit[..., None, None]
        return y + np.einsum("mrgk,nrgk->mn", x, weights)

    operands = "x:f32:mrgk q:u4:nrgk s:u6:nrg o:u3:nrg unit:f16:nr y:f32:mn"
    sizes = {"m": m, "n": 32, "r": 2, "g": g, "k": 32, "x": levels(m, 2, g, 32)}
    kernel = generic(operands, f"{DECODE}; {MULTIPLY_ADD}", answer, dynamic=dynamic, **sizes)
    return constant(kernel, "q s o unit")


def steps(count):
    return {"mode": "int8", "options": [*SMALL_PANELS, f"--param=record_steps={count}"]}


check(two_levels(), **steps(4), fires=f"{RULES} AddProductsInTurn")
check(two_levels(g=8), **steps(8), cpu="neoverse-n1", fires=RULES)
# A unit that changes within the steps, rows that share each scale, and a target that does not ask.
check(two_levels(g=2), two_levels(m=4), **steps(4), declines="TakeUnitOutOfRecord")
check(two_levels(), **steps(1), declines=RULES)

# Several tiles of rows unpack each scale once instead, if their number is known.
check(two_levels(m=9), **steps(1), fires="PackLaneOperand")
check(two_levels(m=4), two_levels(m=9, dynamic="m"), **steps(1), declines="PackLaneOperand")
