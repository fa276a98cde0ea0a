# RUN: %python %s
"""Under `fast`, a panel of bf16 weights rounds its activations and takes its terms in pairs."""

import ml_dtypes
import numpy as np

from support.kernels import MULTIPLY_ADD, bf16_product, check, generic, numbers

RULE, PAIRS = "SumBf16ProductsInPairs", ["--param=bf16_pairs=1"]
shapes = [bf16_product(m=9, n=11, k=k) for k in (4, 37)]
shapes += [bf16_product("kn", m=9, n=19, k=6), bf16_product(m=9, n=9, k=7, dynamic="k")]
check(*shapes, mode="fast", options=PAIRS, fires=RULE)

# These need 9 bits, and bf16 has 8.
fine = numbers("u4", 9, 8) * 2 + 257.0
rounded = bf16_product(m=9, n=11, k=8, x=fine, seen=lambda x: x.astype(ml_dtypes.bfloat16))
check(rounded, mode="fast", options=PAIRS, fires=RULE)
exact = bf16_product(m=9, n=11, k=8, x=fine)
check(exact, mode="int8", options=PAIRS, declines=RULE)

# Weights in f32 stay as they are, whatever the activations' type.
f32_weights = generic(
    "a:bf16:mk w:f32:nk y:f32:mn",
    f"%x = arith.extf %a : bf16 to f32; {MULTIPLY_ADD}",
    lambda a, w, y: y + np.einsum("mk,nk->mn", a, w),
    m=11,
    n=9,
    k=8,
    w=fine,
)
check(
    f32_weights, bf16_product(m=1, n=11, k=8, x=fine[:1]), mode="fast", options=PAIRS, declines=RULE
)
