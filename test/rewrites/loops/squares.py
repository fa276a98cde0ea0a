# RUN: %python %s
"""Sums along rows run side by side, each with its terms in order."""

import numpy as np
from ml_dtypes import bfloat16

from support.kernels import MULTIPLY_ADD, check, generic, in_order, product, reals

RULE = "SumRowsBySquares"


def matvec(n, k, element="f32", dtype=np.float32, **given):
    x, w, y = (each.astype(dtype) for each in (reals(k), reals(n, k), reals(n)))
    return generic(
        f"x:{element}:k w:{element}:nk y:{element}:n",
        MULTIPLY_ADD.replace("f32", element),
        lambda x, w, y: in_order(y, w * x),
        **{"n": n, "k": k, "x": x, "w": w, "y": y} | given,
    )


check(matvec(11, 19), matvec(9, 4), matvec(6, 7, dynamic="nk"), mode="strict", fires=RULE)
check(matvec(29, 37), mode="strict", options=["--param=lanes=16"], fires=RULE)
check(matvec(7, 13, "f16", np.float16), matvec(8, 9, "bf16", bfloat16), fires=RULE)
# The carried value is on the right of an op that does not commute.
alternating = generic(
    "x:f32:nk y:f32:n",
    "%next = arith.subf %x, %y : f32",
    lambda x, y: x[:, 1::2].sum(1) - x[:, ::2].sum(1) + y,
    n=5,
    k=10,
)
check(alternating, fires=RULE)
# There are too few rows or terms, or the terms may be reordered.
check(matvec(3, 19), matvec(11, 3), mode="strict", declines=RULE)
check(product("k,nk->n", n=11, k=19), declines=RULE)
