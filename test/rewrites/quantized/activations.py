# RUN: %python %s
"""Only `int8` rounds activations, and then by at most 1/254 of their group's largest."""

import numpy as np

from support.kernels import check, product, reals, scaled

RULE = "QuantizeActivations"
# Groups of very different sizes, and one of zeros. A row of weights picks out one activation.
x = reals(1, 4, 16) * np.float32([1, 1e-30, 1e30, 0])[:, None]
picks = np.eye(64, dtype=int).reshape(64, 4, 16)
alone = scaled(n=64, g=4, x=x, q=picks, s=1, y=0)
check(alone, declines=RULE)
alone.tolerance = np.repeat(abs(x).max(2), 16) / 254 * 1.0001
check(alone, mode="int8", fires=RULE)
check(alone, mode="fast", fires=RULE)

x = reals(40)
dense = product("nk,k->n", n=40, k=40, x=np.eye(40), w=x, y=0)
check(dense, mode="int8", declines=RULE)
