# RUN: %python %s
"""Codes are read in the order in which they are stored, whatever the activations' order."""

import numpy as np

from support.kernels import MULTIPLY_ADD, check, generic, numbers

RULES = "SwapNestedSums MergeSumsOverCodes"


def halves(m, codes="gkh", g=4):
    """Every activation has the same size, so that 8 bits hold them however they are blocked."""
    return generic(
        f"x:f32:mghk q:i4:n{codes} s:f32:ng y:f32:mn",
        f"%level = arith.sitofp %q : i4 to f32; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}",
        lambda x, q, s, y: y + np.einsum(f"mghk,n{codes},ng->mn", x, q, s),
        m=m, n=9, g=g, h=2, k=16, x=numbers("u1", m, g, 2, 16) * 254 - 127,
    )  # fmt: skip


check(halves(1), fires=f"{RULES} CutFloatSumIntoBlocks")
check(halves(1), halves(3, g=1), halves(8), mode="int8", fires=f"{RULES} QuantizeActivations")
check(halves(1, "ghk"), declines=RULES)
check(halves(1), mode="strict", declines=RULES)
